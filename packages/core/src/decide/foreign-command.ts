import { leadingLines } from "./parse-command.ts";

const ATLANTIS_VERBS = ["plan", "apply", "unlock", "import", "state", "help"] as const;

/** A command that people bring from another tool, and that this one does not have. */
export interface ForeignCommand {
  readonly typed: string;
  readonly verb: (typeof ATLANTIS_VERBS)[number];
}

/** Undefined for a sentence such as "Atlantis plan was slower". */
export function foreignCommand(body: string): ForeignCommand | undefined {
  const line = leadingLines(body)[0].toLowerCase();
  if (/^ {0,3}\/import(\s|$)/.test(line)) return { typed: "/import", verb: "import" };
  const [, word, next = "-"] = /^ {0,3}atlantis\s+(\S+)\s*(\S+)?/.exec(line) ?? [];
  const verb = ATLANTIS_VERBS.find((each) => each === word);
  const isArgument =
    /^[-–—]/.test(next) || (verb === "import" && next.includes(".")) || (verb === "state" && next === "rm");
  return verb && isArgument ? { typed: `atlantis ${verb}`, verb } : undefined;
}
