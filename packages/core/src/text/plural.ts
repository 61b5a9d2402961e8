/** `count(1, "unit")` is "1 unit"; `count(2, "unit")` is "2 units". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** The words that go with so many, as in `agree(labels.length, "it is", "they are")`. */
export function agree(amount: number, singular: string, plural: string): string {
  return amount === 1 ? singular : plural;
}

/** The first few of many names, as in `a, b, c and 4 more`. */
export function someOf(names: readonly string[], shown = 5): string {
  const rest = names.length - shown;
  return rest > 0 ? `${names.slice(0, shown).join(", ")} and ${rest} more` : names.join(", ");
}
