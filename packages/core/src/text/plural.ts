/** `count(1, "unit")` is "1 unit"; `count(2, "unit")` is "2 units". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}
