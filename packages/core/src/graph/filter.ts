import { basename, relative, resolve } from "node:path/posix";
import picomatch from "picomatch";

/** The units that filters choose from, as absolute directories. */
interface FilterScope {
  readonly cwd: string;
  /** Those at or below `cwd`. Others can be reached only along dependencies. */
  readonly units: readonly string[];
  dependenciesOf(units: readonly string[]): Iterable<string>;
  dependentsOf(units: readonly string[]): Iterable<string>;
}

/** One side of a `|`, such as `!./sandbox/**` or `...^vpc`. */
interface Term {
  readonly negated: boolean;
  readonly withDependents: boolean;
  readonly withDependencies: boolean;
  readonly withTarget: boolean;
  matches(unit: string): boolean;
}

const TERM = /^(!?)\s*(\.\.\.)?(\^?)(.*?)(\.\.\.)?$/s;

/**
 * Applies Terragrunt's `--filter` queries. The positive ones add up, and select everything when there are none. Those
 * that only negate then take away. Within a query, `|` narrows.
 */
export function applyFilters(queries: readonly string[], scope: FilterScope): Set<string> {
  const filters = queries.map((query) => query.split("|").map((term) => parseTerm(term.trim(), query, scope.cwd)));
  const narrow = (units: readonly string[], terms: readonly Term[]): readonly string[] =>
    terms.reduce((left, term) => applyTerm(term, left, scope), units);
  const removing = filters.filter((terms) => terms.every(({ negated }) => negated));
  const adding = filters.filter((terms) => !removing.includes(terms));
  const chosen = adding.length > 0 ? adding.flatMap((terms) => narrow(scope.units, terms)) : scope.units;
  return new Set(narrow(chosen, removing.flat()));
}

function applyTerm(term: Term, units: readonly string[], scope: FilterScope): string[] {
  const targets = (term.negated ? [...units, ...scope.units] : units).filter(term.matches);
  const found = new Set([
    ...(term.withTarget ? targets : []),
    ...(term.withDependencies ? scope.dependenciesOf(targets) : []),
    ...(term.withDependents ? scope.dependentsOf(targets) : []),
  ]);
  return term.negated ? units.filter((unit) => !found.has(unit)) : [...found];
}

function parseTerm(text: string, query: string, cwd: string): Term {
  const [, not, dependents, caret, target = "", dependencies] = TERM.exec(text) ?? [];
  const matches = matcherFor(target, cwd);
  if (!matches) {
    const hint = target.startsWith("[") ? ' For what a change affects, see "tfpr impact".' : "";
    throw new Error(
      `The filter "${query}" is not supported. Use a name, a path such as ./prod/**, or external=true, with !, | and ... as needed.${hint}`,
    );
  }
  return {
    negated: !!not,
    withDependents: !!dependents,
    withDependencies: !!dependencies,
    withTarget: !caret,
    matches,
  };
}

function matcherFor(target: string, cwd: string): Term["matches"] | undefined {
  const [, attribute, value = ""] = /^(?:(\w+)=)?(.*)$/s.exec(target) ?? [];
  if (value === "" || /^[[!]|\.\.\./.test(value)) return undefined;
  const braced = attribute === undefined ? /^\{(.+)\}$/s.exec(value)?.[1] : undefined;
  const glob = (pattern: string): ((text: string) => boolean) => {
    const fits = picomatch(pattern, { dot: true, noextglob: true, strictSlashes: true });
    return (text) => text === pattern || fits(text);
  };
  const isOutside = (path: string): boolean => /^\.\.(\/|$)/.test(path);
  switch (attribute ?? (braced || value.includes("/") || value === "." ? "path" : "name")) {
    case "name": {
      const fits = glob(value);
      return (unit) => fits(basename(unit));
    }
    case "path": {
      const fits = glob(relative(cwd, resolve(cwd, braced ?? value)) || ".");
      return (unit) => fits(relative(cwd, unit) || ".");
    }
    case "type":
      return value === "unit" || value === "stack" ? () => value === "unit" : undefined;
    case "external":
      return /^(true|false)$/.test(value) ? (unit) => `${isOutside(relative(cwd, unit))}` === value : undefined;
    default:
      return undefined;
  }
}
