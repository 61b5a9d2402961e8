import { readFileSync } from "node:fs";
import type { Account, Comment, Pull, Records, Thread } from "../github/records.ts";
import { describeStart, describeStep } from "../story/narrator.ts";
import type { PlayedStep, StoryResult } from "../story/play.ts";
import { checksBox } from "./checks-box.ts";
import { escapeHtml, renderMarkdown } from "./markdown.ts";

/** Something on a timeline. Ids give the order. */
interface Entry {
  readonly id: number;
  readonly html: string;
}

const EMOJI: Readonly<Record<string, string>> = {
  eyes: "👀",
  confused: "😕",
  rocket: "🚀",
  hooray: "🎉",
  "+1": "👍",
  "-1": "👎",
};

/** One self-contained page that shows each pull request and issue much as GitHub would. */
export function renderPage({ engine, records, steps }: StoryResult): string {
  const sheets = [
    import.meta.resolve("github-markdown-css/github-markdown-light.css"),
    new URL("page.css", import.meta.url),
  ];
  const threads = [
    ...records.pulls.map((pull) => pullArticle(records, pull, steps)),
    ...records.issues.map((issue) => issueArticle(records, issue)),
  ];
  // Comments hold raw HTML, so the policy keeps the page from running or fetching anything.
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>tf-pr-ops rehearsal</title>
<style>${sheets.map((sheet) => readFileSync(new URL(sheet), "utf8")).join("\n")}</style>
<nav><b>${records.fullName}</b><span class="muted">A tf-pr-ops rehearsal. The workflows wrote every report and check below.${engine ? ` ${describeStart(engine)}` : ""}</span></nav>
<main>
${linkWithinPage(threads.join("\n"), records, steps)}
${logsArticle(steps)}
</main>
</html>
`;
}

/** The stand-in is gone by the time the page is read, so links to its comments and runs lead into the page. */
function linkWithinPage(html: string, records: Records, steps: readonly PlayedStep[]): string {
  return html.replace(/href="([^"]*)"/g, (link, address: string) => {
    if (!address.startsWith(records.url)) return link;
    const runId = Number(/\/actions\/runs\/(\d+)/.exec(address)?.[1]);
    const played = steps.find(({ endId }) => runId < endId);
    return `href="#${played ? `log-${played.endId}` : (address.split("#")[1] ?? "")}"`;
  });
}

function logsArticle(steps: readonly PlayedStep[]): string {
  const folds = steps
    .filter(({ observation }) => observation.log)
    .map(({ step, endId, observation }) => {
      const log = `<pre id="log-${endId}">${escapeHtml(observation.log)}</pre>`;
      return `<details class="log"><summary>${escapeHtml(describeStep(step))}</summary>${log}</details>`;
    });
  return `<article><h2>Job logs</h2>${folds.join("\n")}</article>`;
}

function pullArticle(records: Records, pull: Pull, steps: readonly PlayedStep[]): string {
  const commit = (sha: string): string => `<code>${sha.slice(0, 7)}</code>`;
  const entries = [
    ...commentsOn(records, pull),
    ...pull.pushes.map(({ id, sha, message }) => ({
      id,
      html: event("", "●", `${escapeHtml(message)} ${commit(sha)}`),
    })),
    ...pull.reviews.map(({ id, author }) => ({
      id,
      html: event("success", "✓", `${byline(author)} approved these changes`),
    })),
    ...(pull.merge ? [{ id: pull.merge.id, html: event("merged", "↓", `Merged as ${commit(pull.merge.sha)}`) }] : []),
    ...upgradesDuring(pull, steps),
    ...checksOverTime(pull, steps),
  ];
  const origin = `${byline(pull.author)} · <code>${pull.branch}</code> into <code>${pull.base}</code>`;
  return article(pull, pull.merge ? "merged" : pull.state, origin, entries);
}

function issueArticle(records: Records, issue: Thread): string {
  const opening = commentBox({ ...issue, reactions: [] });
  const entries = [{ id: issue.id, html: opening }, ...commentsOn(records, issue)];
  return article(issue, issue.state, `${byline(issue.author)} opened this issue`, entries);
}

function article(thread: Thread, state: string, origin: string, entries: readonly Entry[]): string {
  const timeline = entries.toSorted((a, b) => a.id - b.id).map(({ html }) => html);
  return `<article>
    <h1>${escapeHtml(thread.title)} <span class="muted">#${thread.number}</span></h1>
    <p class="origin"><span class="state ${state}">${state}</span> <span class="muted">${origin}</span></p>
    <div class="timeline">${timeline.join("\n")}</div>
  </article>`;
}

/** GitHub shows no upgrade, but the reader needs to know which engine wrote what. */
function upgradesDuring(pull: Pull, steps: readonly PlayedStep[]): Entry[] {
  return steps
    .filter(({ step, endId }) => step.kind === "upgrade" && pull.id < endId && endId < (pull.merge?.id ?? Infinity))
    .map(({ step, endId }) => ({ id: endId, html: event("", "↑", escapeHtml(describeStep(step))) }));
}

/** GitHub shows only the present checks. A story is better told with the box as each step left it. */
function checksOverTime(pull: Pull, steps: readonly PlayedStep[]): Entry[] {
  const boxes = steps.flatMap(({ step, endId, checks, observation }) => {
    const head = pull.pushes.findLast(({ id }) => id < endId)?.sha;
    const box = checksBox(
      observation.gates[pull.number],
      checks.filter(({ sha }) => sha === head),
    );
    return head ? [{ id: endId, step, box }] : [];
  });
  return boxes
    .filter(({ box }, index) => box !== boxes[index - 1]?.box)
    .map(({ id, step, box }) => ({
      id,
      html: `<p class="caption">Checks after: ${escapeHtml(describeStep(step))}</p>${box}`,
    }));
}

function commentsOn(records: Records, thread: Thread): Entry[] {
  const comments = records.comments.filter((comment) => comment.thread === thread.number);
  return comments.map((comment) => ({ id: comment.id, html: commentBox(comment) }));
}

function commentBox({ id, author, body, reactions, edit, minimizedAs }: Omit<Comment, "thread">): string {
  const avatar = `<span class="avatar ${author.type}">${author.type === "Bot" ? "tf" : author.login.charAt(0)}</span>`;
  const chips = reactions.map(
    ({ content }) => `<span class="reaction" title="${content}">${EMOJI[content] ?? content} 1</span>`,
  );
  const content = `${renderMarkdown(body)}${chips.length > 0 ? `<footer>${chips.join("")}</footer>` : ""}`;
  if (minimizedAs) {
    const notice = `<i>This comment was marked as ${minimizedAs}.</i><span class="unfold">Show comment</span>`;
    return `<section class="box comment" id="issuecomment-${id}">${avatar}<details><summary class="comment-fold muted">${byline(author)} ${notice}</summary>${content}</details></section>`;
  }
  return `<section class="box comment" id="issuecomment-${id}">${avatar}<header class="muted">${byline(author)} commented${edit ? " · edited" : ""}</header>${content}</section>`;
}

function event(tone: string, symbol: string, html: string): string {
  return `<p class="event muted"><span class="icon ${tone}">${symbol}</span><span>${html}</span></p>`;
}

function byline({ login, type }: Account): string {
  return `<b>${login}</b>${type === "Bot" ? ' <span class="badge">bot</span>' : ""}`;
}
