const SIZE = /^(\d+(?:\.\d+)?|\.\d+)\s*(?:([kmgt])(i?)b?|b)$/i;

/** The bytes in `500MB`, `1.5 GiB` or `10G`. A bare number is no size, but for 0: `10` rarely means ten bytes. */
export function parseSize(text: string): number | undefined {
  if (text === "0") return 0;
  const [, number, prefix, binary] = SIZE.exec(text) ?? [];
  const power = prefix ? "kmgt".indexOf(prefix.toLowerCase()) + 1 : 0;
  return number === undefined ? undefined : Math.round(Number(number) * (binary ? 1024 : 1000) ** power);
}
