import { basename, relative, resolve } from "node:path/posix";
import picomatch from "picomatch";
import { type GitRange, type Query, rangesIn, type Target, type Term } from "./filter-query.ts";

/** The units and stacks that filters choose from, as absolute directories. Only what a query needs is asked for. */
export interface FilterScope {
  readonly cwd: string;
  /** The repository's. */
  readonly root: string;
  /** Those at or below `cwd`. Others can be reached only along dependencies. */
  readonly units: readonly string[];
  /** Those that a git range knows and the disk lacks. Only a query with a range starts from them too. */
  readonly absent: readonly string[];
  dependenciesOf(units: readonly string[], steps: number): Iterable<string>;
  dependentsOf(units: readonly string[], steps: number): Iterable<string>;
  isStack(unit: string): boolean;
  sourceOf(unit: string): string | undefined;
  filesReadBy(unit: string): readonly string[];
  isChanged(unit: string, range: GitRange): boolean;
}

/**
 * Applies Terragrunt's `--filter` queries. The positive ones add up, and select everything when there are none. Those
 * that only negate then take away. Within a query, `|` narrows.
 */
export function applyFilters(queries: readonly Query[], scope: FilterScope): Set<string> {
  const hasRange = (query: Query): boolean => rangesIn([query]).length > 0;
  // Beside a range Terragrunt spells paths from the root, and `!./live/prod/**` must hold from `live` too.
  const narrow = (units: readonly string[], query: Query, besideRange: boolean): readonly string[] =>
    query.reduce(
      (left, term) => applyTerm(term, left, scope, [scope.cwd, ...(besideRange ? [scope.root] : [])]),
      units,
    );
  const removing = queries.filter((query) => query.every(({ negated }) => negated));
  const adding = queries.filter((query) => !removing.includes(query));
  const added = adding.flatMap((query) =>
    narrow(hasRange(query) ? [...scope.units, ...scope.absent] : scope.units, query, hasRange(query)),
  );
  return new Set(narrow(adding.length > 0 ? added : scope.units, removing.flat(), queries.some(hasRange)));
}

function applyTerm(term: Term, units: readonly string[], scope: FilterScope, bases: readonly string[]): string[] {
  const candidates = term.negated && term.dependencies + term.dependents > 0 ? [...units, ...scope.units] : units;
  const targets = candidates.filter(matcherFor(term.target, scope, bases));
  const found = new Set([
    ...(term.withTarget ? targets : []),
    ...(term.dependencies > 0 ? scope.dependenciesOf(targets, term.dependencies) : []),
    ...(term.dependents > 0 ? scope.dependentsOf(targets, term.dependents) : []),
  ]);
  return term.negated ? units.filter((unit) => !found.has(unit)) : [...found];
}

type Matcher = (text: string) => boolean;

function matcherFor(target: Target, scope: FilterScope, bases: readonly string[]): Matcher {
  const fromBases = (glob: string, compile: (glob: string) => Matcher): Matcher => {
    const matchers = bases.map((base) => ({ base, fits: compile(relative(base, resolve(base, glob)) || ".") }));
    return (path) => matchers.some(({ base, fits }) => fits(relative(base, path) || "."));
  };
  switch (target.kind) {
    case "name": {
      const fits = pathGlob(target.glob);
      return (unit) => fits(basename(unit));
    }
    case "path":
      return fromBases(target.glob, pathGlob);
    case "reading": {
      const fits = fromBases(target.glob, textGlob);
      return (unit) => scope.filesReadBy(unit).some(fits);
    }
    case "source": {
      const fits = textGlob(target.glob);
      return (unit) => {
        const source = scope.sourceOf(unit);
        return source !== undefined && fits(source);
      };
    }
    case "type":
      return (unit) => scope.isStack(unit) === target.isStack;
    case "external":
      return (unit) => /^\.\.(\/|$)/.test(relative(scope.cwd, unit)) === target.isExternal;
    case "git":
      return (unit) => scope.isChanged(unit, target.range);
  }
}

function pathGlob(glob: string): Matcher {
  const fits = picomatch(glob, { dot: true, noextglob: true, strictSlashes: true });
  return (text) => text === glob || fits(text);
}

const WILDCARDS: Readonly<Record<string, string>> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };

/** Unlike in picomatch, `**` passes slashes and `..` wherever it stands, as `**github.com**` needs. */
function textGlob(glob: string): Matcher {
  const translate = (part: string): string =>
    part.replace(/(?<=^|\/)\*\*\/|\*\*|\{[^{}]*\}|\W/g, (token) => {
      if (token.length > 1 && token.startsWith("{"))
        return `(?:${token.slice(1, -1).split(",").map(translate).join("|")})`;
      return WILDCARDS[token] ?? `\\${token}`;
    });
  const pattern = new RegExp(`^${translate(glob)}$`, "s");
  return (text) => text === glob || pattern.test(text);
}
