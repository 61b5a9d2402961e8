import { FAILS } from "./oracle.ts";

export interface Comparison {
  readonly expression: string;
  readonly ours: string;
  readonly terragrunt: string;
}

/** A kind of expression that may differ from Terragrunt. docs/language.md lists each. */
export interface AllowedDifference {
  readonly kind: string;
  readonly reason: string;
  /** Must still differ in this way, whatever the seed generates. */
  readonly example: string;
  readonly expression: RegExp;
  /** The only way in which the two results may differ. */
  differs(results: Comparison): boolean;
}

const failsOnlyHere = ({ ours, terragrunt }: Comparison) => ours === FAILS && terragrunt.startsWith("[");
const worksOnlyHere = ({ ours, terragrunt }: Comparison) => terragrunt === FAILS && ours.startsWith("[");
const isEmptyOnlyHere = (results: Comparison) => worksOnlyHere(results) && /^\[+(\[\]|\{\})/.test(results.ours);
const rounded = (json: string) => json.replace(/\d+\.\d{16,}/g, (digits) => Number(digits).toPrecision(15));

export const ALLOWED_DIFFERENCES: readonly AllowedDifference[] = [
  {
    kind: "cidrsubnet with a negative number",
    reason: "Terragrunt gives an address outside the network, which nobody can mean.",
    example: 'cidrsubnet("10.0.0.0/16", 2, -2)',
    expression: /\bcidrsubnet\("[^"]+", (\d+, )?-\d/,
    differs: failsOnlyHere,
  },
  {
    kind: "cidrsubnets of a network that starts at address zero",
    reason: "Terragrunt refuses these subnets, though they fit.",
    example: 'cidrsubnets("0.0.0.0/0", 1, 2)',
    expression: /\bcidrsubnets\("(0\.0\.0\.0|::)\//,
    differs: worksOnlyHere,
  },
  {
    kind: "the digits of arithmetic on two function results",
    reason: "Terragrunt keeps the 53 or 64 bits of such operands. Here all arithmetic has the 512 bits of a literal.",
    example: 'length("a") / length("abc")',
    expression: /\)+ [-+*/] \(*[a-z]+\(/,
    differs: ({ ours, terragrunt }) => rounded(ours) === rounded(terragrunt),
  },
  {
    kind: "sum of numeric strings",
    reason: "They convert here, as for any other argument that takes numbers.",
    example: 'sum(split(",", "1,2"))',
    expression: /\bsum\((compact|sort|split)\(/,
    differs: worksOnlyHere,
  },
  {
    kind: "an error in the filter of a for over nothing",
    reason: "Terragrunt tries the filter once to check its type. Here it is evaluated only for elements.",
    example: '[for v in [] : v if v != { a = 1 }["b"]]',
    expression: /^\[for v in .* : v if /,
    differs: isEmptyOnlyHere,
  },
  {
    kind: "a splat over an empty collection whose elements could not take it",
    reason: "Terragrunt checks the splat against the type of the elements. Here only elements are checked.",
    example: 'setintersection(["a"], ["b"])[*].a',
    expression: /\b(fileset|regexall|set[a-z]+)\(.*\)\[\*\](\.a|\[0\])/,
    differs: isEmptyOnlyHere,
  },
  {
    kind: "an empty collection of the wrong type as an argument",
    reason: "Terragrunt converts the type of the elements. Here only elements are converted.",
    example: "compact(setproduct([1], []))",
    expression: /\b(compact|sort|zipmap)\(setproduct\(|\btranspose\(\(true \? \{\} :/,
    differs: isEmptyOnlyHere,
  },
];

export function explains(allowed: AllowedDifference, results: Comparison): boolean {
  return results.ours !== results.terragrunt && allowed.expression.test(results.expression) && allowed.differs(results);
}
