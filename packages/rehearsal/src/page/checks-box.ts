import { GATE_NAME } from "@tf-pr-ops/core/report/checks";
import { latestChecks } from "../github/checks.ts";
import type { CheckRun } from "../github/records.ts";
import type { CheckResult } from "../world/observation.ts";
import { escapeHtml, renderMarkdown } from "./markdown.ts";

function icon(conclusion: string | null): string {
  if (conclusion === null) return '<span class="icon pending" title="pending">•</span>';
  if (conclusion === "success") return '<span class="icon success" title="success">✓</span>';
  if (["neutral", "skipped"].includes(conclusion)) return `<span class="icon neutral" title="${conclusion}">–</span>`;
  return `<span class="icon failure" title="${conclusion}">✕</span>`;
}

function checkRow({ name, conclusion, title, summary }: CheckRun): string {
  const required = name === GATE_NAME ? '<span class="badge">Required</span>' : "";
  return `<details class="check">
    <summary>${icon(conclusion)}<span><b>${escapeHtml(name)}</b> <span class="muted">${escapeHtml(title ?? "")}</span></span>${required}</summary>
    ${renderMarkdown(summary ?? "")}
  </details>`;
}

/** The box at the foot of a pull request, for the checks of one commit. */
export function checksBox(gate: CheckResult | undefined, checks: readonly CheckRun[]): string {
  const conclusion = gate?.conclusion ?? null;
  const rows = latestChecks(checks).sort((a, b) => Number(b.name === GATE_NAME) - Number(a.name === GATE_NAME));
  return `<section class="box checks">
    <header>${icon(conclusion)}<div>
      <b>${conclusion === "success" ? "The merge gate is open" : "Merging is blocked"}</b>
      <div class="muted">${escapeHtml(gate?.title ?? "The merge gate has not reported on this commit")}</div>
    </div></header>
    ${rows.map(checkRow).join("")}
  </section>`;
}
