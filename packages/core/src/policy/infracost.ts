import { z } from "zod";
import type { Finding } from "../stored/step-result.ts";
import { broken, type PolicyResult, parseReport, type ToolOutput, unreadable } from "./result.ts";

/** A decimal in a string, or null for what has no price until its usage is known. */
const cost = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/)
  .nullable()
  .transform(Number);

const report = z.object({
  currency: z.string().regex(/^[A-Z]{3}$/),
  totalMonthlyCost: cost,
  diffTotalMonthlyCost: cost,
  projects: z
    .array(
      z.object({
        metadata: z.object({ errors: z.array(z.object({ message: z.string() })).nullish() }).nullish(),
        diff: z
          .object({ resources: z.array(z.object({ name: z.string(), monthlyCost: cost.optional() })).nullish() })
          .nullish(),
      }),
    )
    .min(1),
});

/** Reads `infracost breakdown --format json`. The gate fails when the monthly cost rises by more than `limit`. */
export function readInfracost(output: ToolOutput, limit: number | undefined): PolicyResult {
  const estimate = output.exitCode === 0 ? parseReport(report, output) : undefined;
  if (!estimate) return unreadable("infracost", output);
  const { currency, totalMonthlyCost, diffTotalMonthlyCost, projects } = estimate;
  const errors = projects.flatMap(({ metadata }) => metadata?.errors ?? []);
  if (errors.length > 0) return broken("could not price the plan", errors.map(({ message }) => message).join("\n"));

  const money = (amount: number): string => `${amount.toFixed(2)} ${currency}`;
  const rises = projects
    .flatMap(({ diff }) => diff?.resources ?? [])
    .map(({ name, monthlyCost = 0 }) => ({ name, monthlyCost }))
    .filter(({ monthlyCost }) => cents(monthlyCost) > 0)
    .sort((a, b) => b.monthlyCost - a.monthlyCost)
    .map(({ name, monthlyCost }): Finding => {
      return { resource: name, message: `Costs ${money(monthlyCost)} more a month`, severity: "warning" };
    });
  const overLimit: Finding[] =
    limit !== undefined && cents(diffTotalMonthlyCost) > cents(limit)
      ? [{ message: `The monthly cost rises by more than the limit of ${money(limit)}`, severity: "failure" }]
      : [];

  const sign = diffTotalMonthlyCost > 0 ? "+" : "";
  const change = cents(diffTotalMonthlyCost) === 0 ? "no change" : sign + money(diffTotalMonthlyCost);
  const headline = `${money(totalMonthlyCost)} a month (${change})`;
  return { kind: "checked", headline, findings: [...overLimit, ...rises], fails: overLimit.length > 0 };
}

function cents(amount: number): number {
  return Math.round(amount * 100);
}
