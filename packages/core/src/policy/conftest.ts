import { z } from "zod";
import { ADDRESS } from "../plan/log-lines.ts";
import type { Finding } from "../stored/step-result.ts";
import { count } from "../text/plural.ts";
import { broken, type PolicyResult, parseReport, type ToolOutput, unreadable } from "./result.ts";

const result = z.object({ msg: z.string(), metadata: z.record(z.string(), z.unknown()).nullish() });
const results = z.array(result).default([]);
const report = z.array(
  z.object({ namespace: z.string(), successes: z.number(), failures: results, warnings: results, exceptions: results }),
);

const ADDRESSES = new RegExp(ADDRESS, "gu");

/** Reads `conftest test --output json`. `addresses` are the plan's resources, by which findings are filed. */
export function readConftest(output: ToolOutput, addresses: ReadonlySet<string>): PolicyResult {
  const namespaces = parseReport(report, output);
  if (!namespaces) return unreadable("conftest", output);

  const failures = namespaces.flatMap(({ failures }) => failures.map((one) => findingOf(one, "failure", addresses)));
  const warnings = namespaces.flatMap(({ warnings }) => warnings.map((one) => findingOf(one, "warning", addresses)));
  const excepted = namespaces.flatMap(({ exceptions }) => exceptions).length;
  const passed = namespaces.reduce((sum, { successes }) => sum + successes, 0);
  const findings = [...failures, ...warnings];
  if (output.exitCode !== 0 && findings.length === 0) return unreadable("conftest", output);
  if (passed + excepted + findings.length === 0) {
    const searched = namespaces.map(({ namespace }) => namespace).join(", ");
    const detail = `No deny, violation or warn rule is in the package ${searched}. Move the rules there, or name their package in CONFTEST_NAMESPACE or conftest.toml.`;
    return broken("no rules ran", detail);
  }

  const headline = [
    `${passed} passed`,
    `${failures.length} failed`,
    ...(warnings.length > 0 ? [count(warnings.length, "warning")] : []),
    ...(excepted > 0 ? [count(excepted, "exception")] : []),
  ].join(", ");
  // conftest.toml may ask to fail on warnings, or never to fail, and the exit code follows it.
  return { kind: "checked", headline, findings, fails: output.exitCode !== 0 };
}

function findingOf(
  { msg, metadata }: z.infer<typeof result>,
  severity: Finding["severity"],
  addresses: ReadonlySet<string>,
): Finding {
  const named = [metadata?.resource, metadata?.address].find((value) => typeof value === "string");
  const mentioned = msg.match(ADDRESSES)?.map((word) => word.replace(/\.$/, ""));
  const resource = named ?? mentioned?.find((word) => addresses.has(word));
  const rule = typeof metadata?.query === "string" ? metadata.query.replace(/^data\./, "") : undefined;
  const message = resource && msg.startsWith(`${resource}: `) ? msg.slice(resource.length + 2) : msg;
  return { resource, rule, message, severity };
}
