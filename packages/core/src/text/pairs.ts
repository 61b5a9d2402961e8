/** Reads `a=1,b=2`. A comma that no further `NAME=` follows belongs to the value. */
export function splitPairs(list: string | undefined): { pairs: Map<string, string>; malformed: string | undefined } {
  const items = list ? list.split(/,(?=[^,="]+=)/) : [];
  const isPair = (item: string): boolean => item.indexOf("=") > 0;
  const split = (item: string): [string, string] => [
    item.slice(0, item.indexOf("=")),
    item.slice(item.indexOf("=") + 1),
  ];
  return { pairs: new Map(items.filter(isPair).map(split)), malformed: items.find((item) => !isPair(item)) };
}
