/** Bits to write, lowest first. */
export type Code = readonly [value: number, width: number];

interface Package {
  readonly weight: number;
  readonly symbols: readonly number[];
}

/** Each symbol's length in an optimal code of at most `limit` bits, by package-merge. Ties fall as they do in Go. */
export function codeLengths(counts: readonly number[], limit: number): number[] {
  const byWeight = (a: Package, b: Package): number => a.weight - b.weight;
  const leaves = counts.flatMap((weight, symbol) => (weight > 0 ? [{ weight, symbols: [symbol] }] : [])).sort(byWeight);
  if (leaves.length <= 2) return counts.map(Math.sign);
  let row: Package[] = leaves;
  for (let level = 1; level < Math.min(limit, leaves.length - 1); level++) {
    const pairs = row.flatMap((first, at, all) => {
      const second = at % 2 === 0 ? all[at + 1] : undefined;
      return second ? [{ weight: first.weight + second.weight, symbols: [...first.symbols, ...second.symbols] }] : [];
    });
    row = [...pairs, ...leaves].sort(byWeight);
  }
  const lengths = counts.map(() => 0);
  for (const symbol of row.slice(0, 2 * leaves.length - 2).flatMap(({ symbols }) => symbols)) {
    lengths[symbol] = (lengths[symbol] ?? 0) + 1;
  }
  return lengths;
}

/** The canonical code with these lengths (RFC 1951, 3.2.2). */
export function codesOf(lengths: readonly number[]): (symbol: number) => Code {
  const codes = new Map<number, Code>();
  for (let width = 1, next = 0; width <= 15; width++, next <<= 1) {
    for (const [symbol, length] of lengths.entries()) {
      if (length !== width) continue;
      const reversed = [...(next++).toString(2).padStart(width, "0")].reverse().join("");
      codes.set(symbol, [Number.parseInt(reversed, 2), width]);
    }
  }
  return (symbol) => codes.get(symbol) ?? [0, 0];
}

/** Code lengths with their repeats folded into the symbols 16, 17 and 18 (RFC 1951, 3.2.7). */
export function runLengthSymbols(lengths: readonly number[]): { symbol: number; extra: Code }[] {
  const runs: { symbol: number; extra: Code }[] = [];
  for (let at = 0, run = 1; at < lengths.length; at += run) {
    const length = lengths[at] ?? 0;
    const most = length === 0 ? 138 : lengths[at - 1] === length ? 6 : 1;
    for (run = 1; run < most && lengths[at + run] === length; ) run++;
    if (run < 3) run = 1;
    if (run === 1) runs.push({ symbol: length, extra: [0, 0] });
    else if (length > 0) runs.push({ symbol: 16, extra: [run - 3, 2] });
    else runs.push(run < 11 ? { symbol: 17, extra: [run - 3, 3] } : { symbol: 18, extra: [run - 11, 7] });
  }
  return runs;
}
