import { parseDocument, visit } from "yaml";
import { type Caller, callersIn, triggersOf, type WorkflowFile } from "./callers.ts";
import { type Finding, problem, warning } from "./finding.ts";

/** The command, and not a path such as `./apply.sh` or `apply/main.tf`. A pattern may escape its slash. */
const NAMES_APPLY = /(?<![\w.}/-])\/apply(?![\w/-]|\.\w)|\^\\?\/\((?:\?:)?(?:[\w-]+\|)*apply[|)]/;
const COMMENT_HOLDS_APPLY = /contains\(\s*github\.event\.comment\.body\s*,\s*'apply'/;
/** These actions are given a command without its slash. */
const SLASH_COMMAND_ACTION = /^[\w-]+\/slash-command[\w-]*@/;

/** Other workflows that a comment starts, and that would apply beside tf-pr-ops, past its guard and its locks. */
export function checkRivals(workflows: readonly WorkflowFile[], ours: readonly Caller[]): Finding[] {
  const others = workflows.filter((file) => triggersOf(file).includes("issue_comment"));
  return others.flatMap((file) => {
    const fix = `Delete ${file.name}, or take issue_comment out of its triggers.`;
    const own = ours.filter((caller) => caller.file === file.name);
    const foreign = callersIn(file)
      .filter((result) => "calls" in result)
      .filter(({ engine }) => own.every((caller) => caller.engine.repository !== engine.repository));
    const texts = textsOf(file);
    const local = workflows.filter(({ name }) => texts.includes(`./.github/workflows/${name}`));
    const isRival = own.every(({ calls }) => calls !== "ops.yml") && [texts, ...local.map(textsOf)].some(answersApply);
    if (isRival || foreign.some(({ calls }) => calls === "ops.yml")) {
      return [problem(`${file.name} would also answer /apply, so one comment would start two applies.`, fix)];
    }
    return foreign
      .filter(({ engine, calls }) => /terra|tofu|(\b|_)(tf|iac|apply)(\b|_)/i.test(`${engine.repository}/${calls}`))
      .map(({ engine, calls }) =>
        warning(`${file.name} hands comments to ${calls} of ${engine.repository}, which may also answer /apply.`, fix),
      );
  });
}

function answersApply(texts: readonly string[]): boolean {
  if (texts.some((text) => NAMES_APPLY.test(text) || COMMENT_HOLDS_APPLY.test(text))) return true;
  const listsApply = (text: string): boolean => /^[\w\s,-]+$/.test(text) && text.split(/\s*[,\n]\s*/).includes("apply");
  return texts.some((text) => SLASH_COMMAND_ACTION.test(text)) && texts.some(listsApply);
}

/** Every value in the file, and so none of its comments. */
function textsOf({ text }: WorkflowFile): string[] {
  const texts: string[] = [];
  visit(parseDocument(text, { logLevel: "error" }), {
    Scalar(key, { value }) {
      if (key !== "key" && typeof value === "string") texts.push(value);
    },
  });
  return texts;
}
