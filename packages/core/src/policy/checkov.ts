import { z } from "zod";
import type { Finding } from "../stored/step-result.ts";
import { broken, type PolicyResult, parseReport, type ToolOutput, unreadable } from "./result.ts";

const summary = z.object({ passed: z.number(), failed: z.number(), skipped: z.number(), parsing_errors: z.number() });
// A failed check also quotes the resource's values, sensitive ones included. Only these fields are taken.
const failedCheck = z.object({ check_id: z.string(), check_name: z.string(), resource: z.string() });
const scan = z.object({ summary, results: z.object({ failed_checks: z.array(failedCheck) }) });

/** One object for one framework, a list for several, and the bare summary when no check applied. */
const report = z.union([
  z.array(scan).min(1),
  scan.transform((one) => [one]),
  summary.transform((bare) => [{ summary: bare, results: { failed_checks: [] } }]),
]);

/** Reads `checkov --output json`. */
export function readCheckov(output: ToolOutput): PolicyResult {
  const scans = parseReport(report, output);
  if (!scans) return unreadable("checkov", output);
  const total = (field: keyof z.infer<typeof summary>): number =>
    scans.reduce((sum, { summary }) => sum + summary[field], 0);
  const [passed, failed, skipped] = [total("passed"), total("failed"), total("skipped")];

  if (total("parsing_errors") > 0) {
    return broken(
      "could not read the plan",
      "checkov could not parse the plan's JSON. A newer checkov may know its format.",
    );
  }
  const findings = scans
    .flatMap(({ results }) => results.failed_checks)
    .map(({ resource, check_id, check_name }): Finding => {
      return { resource, rule: check_id, message: check_name, severity: "failure" };
    });
  if (findings.length === 0 && (failed > 0 || output.exitCode !== 0)) return unreadable("checkov", output);

  const note = skipped > 0 ? `, ${skipped} skipped` : passed + failed === 0 ? " (no check applies to this plan)" : "";
  // The exit code follows soft-fail and hard-fail-on, wherever they were set.
  return {
    kind: "checked",
    headline: `${passed} passed, ${failed} failed${note}`,
    findings,
    fails: output.exitCode !== 0,
  };
}
