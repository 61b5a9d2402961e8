const VERSION = /^v?(\d+(?:\.\d+)*)(?:-?([\w.-]+))?(?:\+[\w.-]+)?$/;
const TERM = /^(=|!=|>=|<=|>|<|~>)?\s*(.*)$/s;

interface Version {
  readonly numbers: readonly number[];
  readonly prerelease: string | undefined;
}

/**
 * Whether a version meets a constraint in Terraform's notation, such as `>= 1.5, != 1.6.0` or `~> 1.9`.
 * That is not npm's notation: `1.5` means exactly 1.5.0, and `~> 1.5` allows 1.9.
 */
export function meetsConstraint(version: string, constraint: string): boolean {
  const actual = parse(version);
  if (!actual) throw new Error(`"${version}" is not a version. Write one like "1.6.2".`);
  const results = constraint.split(",").map((term) => {
    const [, operator = "=", text = ""] = TERM.exec(term.trim()) ?? [];
    const wanted = parse(text);
    if (!wanted) throw new Error(`"${constraint}" is not a version constraint. Write one like ">= 1.6, < 2".`);
    return meets(actual, operator, wanted);
  });
  return results.every(Boolean);
}

function parse(text: string): Version | undefined {
  const [, digits, prerelease] = VERSION.exec(text) ?? [];
  return digits === undefined ? undefined : { numbers: digits.split(".").map(Number), prerelease };
}

function meets(actual: Version, operator: string, wanted: Version): boolean {
  const byNumbers = [0, 1, 2, 3].map((at) => (actual.numbers[at] ?? 0) - (wanted.numbers[at] ?? 0)).find(Boolean) ?? 0;
  const order = byNumbers || comparePrereleases(actual.prerelease, wanted.prerelease);
  if (operator === "=" || operator === "!=") return (order === 0) === (operator === "=");
  // A prerelease is in a range only if the range names a prerelease of the same version.
  if (actual.prerelease !== undefined && (wanted.prerelease === undefined || byNumbers !== 0)) return false;
  if (operator === "~>")
    return order >= 0 && wanted.numbers.slice(0, -1).every((part, at) => part === (actual.numbers[at] ?? 0));
  return operator.includes(order === 0 ? "=" : order > 0 ? ">" : "<");
}

function comparePrereleases(a: string | undefined, b: string | undefined): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return a.localeCompare(b, "en", { numeric: true });
}

/** The release of Terragrunt whose behaviour the native engine has. */
const TERRAGRUNT_LEVEL = "1.0.6";

/** Many estates pin a Terragrunt too old to be handed a unit, so they run natively and are told. */
export function terragruntLevelWarning(constraint: string | undefined): string[] {
  if (!constraint || meetsConstraint(TERRAGRUNT_LEVEL, constraint)) return [];
  return [
    `terragrunt_version_constraint is "${constraint}", and the native engine behaves as Terragrunt ${TERRAGRUNT_LEVEL}.`,
  ];
}
