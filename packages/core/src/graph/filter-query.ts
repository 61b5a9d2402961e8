export interface GitRange {
  readonly from: string;
  readonly to: string;
}

/** What a term starts from. */
export type Target =
  | { readonly kind: "name" | "path" | "reading" | "source"; readonly glob: string }
  | { readonly kind: "type"; readonly isStack: boolean }
  | { readonly kind: "external"; readonly isExternal: boolean }
  | { readonly kind: "git"; readonly range: GitRange };

/** One side of a `|`, such as `!./sandbox/**` or `1...^vpc`. */
export interface Term {
  readonly negated: boolean;
  /** How many steps to go each way: 0 without the dots, and Infinity when they have no number. */
  readonly dependents: number;
  readonly dependencies: number;
  readonly withTarget: boolean;
  readonly target: Target;
}

export type Query = readonly Term[];

const TERM = /^(!?)\s*(?:(\d*)\.\.\.)?(\^?)(.+?)(?:\.\.\.(\d*))?$/s;

/** Reads one of Terragrunt's `--filter` queries. */
export function parseQuery(query: string): Query {
  return query.split("|").map((text) => {
    const [, not, dependents, caret, written = "", dependencies] = TERM.exec(text.trim()) ?? [];
    const target = targetOf(written.trim());
    if (!target) {
      throw new Error(
        `The filter "${query}" is not supported. Use a name, a path such as ./prod/**, a git range such as [main...HEAD], or reading=, source=, type= or external=, with !, | and ... as needed.`,
      );
    }
    const steps = (digits: string | undefined): number => (digits === "" ? Infinity : Number(digits ?? 0));
    return {
      negated: !!not,
      dependents: steps(dependents),
      dependencies: steps(dependencies),
      withTarget: !caret,
      target,
    };
  });
}

export function rangesIn(queries: readonly Query[]): GitRange[] {
  return queries.flat().flatMap(({ target }) => (target.kind === "git" ? [target.range] : []));
}

export function spellRange({ from, to }: GitRange): string {
  return `[${from}...${to}]`;
}

function targetOf(text: string): Target | undefined {
  if (text.startsWith("[") && text.endsWith("]")) {
    const [from, to = "HEAD", ...more] = text
      .slice(1, -1)
      .split("...")
      .map((revision) => revision.trim());
    return from && to && more.length === 0 && !`${from} ${to}`.includes("..")
      ? { kind: "git", range: { from, to } }
      : undefined;
  }
  const [, attribute, value = ""] = /^(?:(\w+)\s*=\s*)?(.*)$/s.exec(text) ?? [];
  if (value === "" || /^[[!^]|\.\.\./.test(value)) return undefined;
  switch (attribute) {
    case undefined: {
      const braced = /^\{(.+)\}$/s.exec(value)?.[1];
      return { kind: braced || value.includes("/") || value === "." ? "path" : "name", glob: braced ?? value };
    }
    case "name":
    case "path":
    case "reading":
    case "source":
      return { kind: attribute, glob: value };
    case "type":
      return value === "unit" || value === "stack" ? { kind: "type", isStack: value === "stack" } : undefined;
    case "external":
      return value === "true" || value === "false" ? { kind: "external", isExternal: value === "true" } : undefined;
    default:
      return undefined;
  }
}
