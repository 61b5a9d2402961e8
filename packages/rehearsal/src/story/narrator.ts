import { styleText } from "node:util";
import { GATE_NAME } from "@tf-pr-ops/core/report/checks";
import { count } from "@tf-pr-ops/core/text/plural";
import type { EngineCommit } from "../act/engine-commit.ts";
import type { CheckResult, Observation } from "../world/observation.ts";
import type { ProgressListener } from "./play.ts";
import type { StoryStep } from "./story.ts";

type Style = Parameters<typeof styleText>[0];

export function describeStep({ kind, value }: StoryStep): string {
  switch (kind) {
    case "open":
      return `A writer opens #${value.pr}${value.title ? `: ${value.title}` : ""}`;
    case "push":
      return `A writer pushes to #${value.pr}`;
    case "approve":
      return `${value.as ? `The ${value.as}` : "A reviewer"} approves #${value.pr}`;
    case "comment":
      return `The ${value.as ?? "writer"} comments on #${value.pr}: ${firstLine(value.body)}`;
    case "update":
      return `main is merged into #${value}`;
    case "merge":
      return `#${value} is merged`;
    case "close":
      return `#${value} is closed`;
    case "dispatch":
      return `A writer starts a run by hand: ${Object.values(value).join(" ")}`;
    case "drift":
      return "The drift run starts";
    case "shell":
      return `Outside the workflows: ${firstLine(value)}`;
    case "upgrade":
      return "tf-pr-ops is upgraded to the present engine; the callers stay as they are";
  }
}

export function describeStart({ sha }: EngineCommit): string {
  return `The story starts on tf-pr-ops ${sha.slice(0, 7)}, with that commit's callers.`;
}

/** Tells each step as it is played, and what it changed. With `logs`, the jobs' output too. */
export function narrator(stream: NodeJS.WriteStream, { logs }: { readonly logs: boolean }): ProgressListener {
  const paint = (style: Style, text: string): string => styleText(style, text, { stream });
  const print = (text: string): unknown => stream.write(`${text}\n`);
  const row = (label: string, text: string): unknown => print(`   ${paint("dim", label.padEnd(8))} ${text}`);
  const describeCheck = ({ conclusion, title }: CheckResult): string => {
    if (conclusion === "success") return `${paint("green", "✓")} ${title}`;
    return `${conclusion === null || conclusion === "neutral" ? paint("yellow", "•") : paint("red", "✗")} ${title}`;
  };
  let before: Observation | undefined;
  let started = 0;
  return {
    startingOn: (engine) => print(describeStart(engine)),
    applyingMain: () => print("Applying main, so that the estate is live."),
    starting(step, index) {
      started = performance.now();
      print(`\n${paint("bold", `${index + 1}. ${describeStep(step)}`)}`);
    },
    finished(after, posted) {
      if (logs && after.log) print(paint("dim", after.log.trimEnd()));
      for (const check of after.checks.slice(before?.checks.length).filter(({ name }) => name !== GATE_NAME)) {
        row("check", `${describeCheck(check)}  ${paint("dim", check.name)}`);
      }
      for (const { body } of posted.filter(({ author }) => author.type === "Bot")) {
        row("comment", firstLine(body));
        const [, alert] = body.split(/^> \[!(?:CAUTION|WARNING)\]$/m);
        if (alert) row("", paint("yellow", `   ${firstLine(alert)}`));
      }
      for (const issue of after.issues.filter(({ state }, index) => state !== before?.issues[index]?.state)) {
        row("issue", `${issue.title} (${issue.state})`);
      }
      if (describeLocks(after) !== describeLocks(before)) row("locks", describeLocks(after));
      for (const [pr, gate] of Object.entries(after.gates)) row(`gate #${pr}`, describeCheck(gate));
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      const cost = [count(after.jobs, "job"), count(after.requests, "request"), count(after.writes, "write")];
      row("", paint("dim", `${cost.join(", ")}, ${seconds} s`));
      before = after;
    },
  };
}

function describeLocks(observation: Observation | undefined): string {
  const holders = Object.values(observation?.locks ?? {});
  const held = (pr: number): string =>
    `#${pr} holds ${count(holders.filter((holder) => holder === pr).length, "unit")}`;
  return [...new Set(holders)].map(held).join(", ") || "none held";
}

/** The first line that a reader would see, without its Markdown. */
function firstLine(markdown: string): string {
  const shown = markdown.replace(/<!--.*?-->|<\/?(details|summary)>|\*\*|`|^[#> ]+/gms, "");
  return shown.trim().split("\n")[0] ?? "";
}
