import { moduleText, SHARED, unitFiles, unitsIn, valueFile } from "./estate.ts";

const WEIGHTS = {
  value: 14,
  module: 3,
  add: 1,
  dependent: 4,
  forget: 1,
  rename: 3,
  move: 1,
  rekey: 1,
  remove: 3,
  exclude: 2,
};

/** One ordinary change to a tree: the new tree, and the change in words. `fresh` is a value never used before. */
export function randomEdit(files, fresh, { pick, weighted }) {
  const all = unitsIn(files);
  const units = all.filter(({ plain }) => !plain);
  const unit = pick(units);
  const readersOf = ({ name }) => units.filter(({ uses }) => uses === name);
  const without = ({ label }) =>
    Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith(`${label}/`)));
  const changed = (change) => ({ ...files, ...unitFiles({ ...unit, ...change }) });
  const add = (words, rest) => {
    const name = pick(["c", "d"].filter((each) => !units.some(({ name, key }) => name === each || key === each)));
    if (!name || all.length >= 4) return undefined;
    return [`add live/${name}${words}`, { ...files, ...unitFiles({ name, value: fresh, shared: true, ...rest }) }];
  };
  const renamed = (words, pinned) => {
    const name = `${unit.name}x`;
    const moved = [{ ...unit, name, pinned }, ...readersOf(unit).map((reader) => ({ ...reader, uses: name }))];
    return [`rename ${unit.label} to live/${name} ${words}`, Object.assign(without(unit), ...moved.map(unitFiles))];
  };

  const edits = {
    value() {
      const { label } = pick(all);
      return [`set ${label} to ${fresh}`, { ...files, ...valueFile(label, fresh) }];
    },
    module: () => [`set the shared module to ${fresh}`, { ...files, [SHARED]: moduleText(fresh) }],
    add: () => add(""),
    dependent: () => add(` reading ${unit.label}`, { uses: unit.name }),
    forget: () => add(" without the include", { forgot: true }),
    rename: () => renamed("with its key", unit.key),
    move: () => renamed("without its key", undefined),
    rekey: () => [`give ${unit.label} the key ${unit.key}k`, changed({ pinned: `${unit.key}k`, forgot: false })],
    remove: () => units.length > 1 && readersOf(unit).length === 0 && [`remove ${unit.label}`, without(unit)],
    exclude: () => [`${unit.excluded ? "include" : "exclude"} ${unit.label}`, changed({ excluded: !unit.excluded })],
  };
  for (;;) {
    const edit = edits[unit ? weighted(WEIGHTS) : "add"]();
    if (edit) return { words: edit[0], files: edit[1] };
  }
}
