import { basename, dirname } from "node:path/posix";
import { GAP } from "../../hcl/symbols.ts";
import { getOrAdd } from "../../text/maps.ts";
import { resolveFrom } from "../../text/paths.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import { pathWordsIn } from "./mentions.ts";

/** What something may read besides the files that it names: `folders` are those of the unit and its modules. */
export type Reach = "nothing" | "folders" | "anything";

const REACHES: readonly Reach[] = ["nothing", "folders", "anything"];
const OPENS_NO_FILE = /^(|:|\[|\[\[|cd|date|echo|exit|export|false|fi|mkdir|printf|pwd|set|sleep|test|touch|true)$/;
const CHECKS_CODE = /^(tflint|(tofu|terraform) (fmt|validate|version))( |$)/;
const SHELL = /^(ba|da|z)?sh$/;
const SYSTEM_FOLDER = /^\/(usr\/)?bin\//;
const BEFORE_THE_PROGRAM = /^\s*((if|then|elif|else|!|\w+=\S*)(\s+|$))*/;
const SCRIPT_NAME = /(^|\/)[^./]+$|\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|ps1|mk)$/;
const ASKS_FOR_THE_COMMIT =
  /\bgit\b.*\b(rev-parse(?! --show-toplevel)|rev-list|describe|log|diff|show|ls-\w+)( |$)|GITHUB_SHA/m;

export function widest(reaches: readonly Reach[]): Reach {
  return REACHES.findLast((reach) => reaches.includes(reach)) ?? "nothing";
}

/** What can be told of a command from its text and from its scripts'. */
export interface CommandFacts {
  readonly reach: Reach;
  /** The words of the command that may be paths. */
  readonly words: readonly string[];
  /** Its scripts and the scripts that they name, each with such words. */
  readonly scripts: ReadonlyMap<string, readonly string[]>;
  /** It may read `TF_VAR_` variables that the module does not declare, or declare them. */
  readonly readsInputs: boolean;
  /** It may write a file, which a configuration may then read. */
  readonly writes: boolean;
  /** It asks git about the commit, and so behaves differently at the head. */
  readonly readsCommit: boolean;
}

interface Script {
  readonly text: string;
  readonly words: readonly string[];
}

/** Reads the commands of one tree, and each script once. */
export class CommandReader {
  readonly #tree: SourceTree;
  readonly #scripts = new Map<string, Script>();

  constructor(tree: SourceTree) {
    this.#tree = tree;
  }

  /** `argv` may have gaps. It runs in one of `bases`. */
  read(argv: readonly string[], bases: readonly string[]): CommandFacts {
    const words = argv.flatMap((arg) => pathWordsIn(arg, this.#tree.root));
    const scripts = new Set(this.#scriptsAmong(words, bases));
    for (const path of scripts) {
      for (const inner of this.#scriptsAmong(this.#script(path).words, [dirname(path), ...bases])) scripts.add(inner);
    }
    const texts = [argv.join(" "), ...Array.from(scripts, (path) => this.#script(path).text)];
    const reach = this.#reachOf(argv, bases);
    return {
      reach,
      writes: reach === "anything" || texts.some((text) => />(?!&\d)|\b(touch|mkdir)\b/.test(text)),
      words,
      scripts: new Map(Array.from(scripts, (path) => [path, this.#script(path).words])),
      readsInputs: texts.some((text) => /TF_VAR|\bvariable\b/.test(text)),
      readsCommit: texts.some((text) => ASKS_FOR_THE_COMMIT.test(text)),
    };
  }

  #reachOf([first = "", ...rest]: readonly string[], bases: readonly string[]): Reach {
    const program = first.replace(SYSTEM_FOLDER, "");
    const isShell = SHELL.test(program);
    const [operand = "", text] = rest;
    if (isShell && /^-\w*c$/.test(operand) && text !== undefined) return reachOfShellText(text);
    if (!isShell && !program.includes("/")) return reachOfLine([program, ...rest].join(" "));
    const named = isShell ? operand : first;
    const scripts = named.includes(GAP) ? [] : this.#scriptsAmong([named], bases);
    const reaches = scripts.map((path): Reach => {
      const { text: script } = this.#script(path);
      return isShell || /^#!.*[/ ](ba|da|z)?sh\b/.test(script) ? reachOfShellText(script) : "anything";
    });
    return scripts.length > 0 ? widest(reaches) : "anything";
  }

  /** After a variable, as in `$DIR/lib.sh`, a path may start from any base or from the root. */
  #scriptsAmong(words: readonly string[], bases: readonly string[]): string[] {
    const tree = this.#tree;
    return words.flatMap((word) => {
      const known = word.slice(word.lastIndexOf(GAP) + 1);
      if (!SCRIPT_NAME.test(basename(known))) return [];
      const relative = [...bases, tree.root].map((base) => resolveFrom(base, known.replace(/^\/+/, "") || "."));
      const paths = known.startsWith(`${tree.root}/`) ? [resolveFrom("/", known)] : relative;
      return paths.filter((path) => tree.covers(path) && tree.kind(path) === "file");
    });
  }

  #script(path: string): Script {
    return getOrAdd(this.#scripts, path, () => {
      const content = new TextDecoder().decode(this.#tree.read(path));
      const text = content.includes(GAP) ? "" : content.replace(/^[ \t]*#(?!!).*$/gm, "");
      return { text, words: pathWordsIn(text, this.#tree.root) };
    });
  }
}

/** It cuts at more places than a shell would, even inside quotes, which can only make a text look worse. */
function reachOfShellText(text: string): Reach {
  if (text === "" || /\$\(|`|</.test(text)) return "anything";
  const lines = text.replace(/^[ \t]*#.*$|\d?>&\d/gm, "").split(/[\n;&|]+/);
  return widest(lines.map((line) => reachOfLine(line.replace(BEFORE_THE_PROGRAM, "").trim())));
}

function reachOfLine(line: string): Reach {
  if (OPENS_NO_FILE.test(line.split(/\s/, 1)[0] ?? "")) return "nothing";
  return CHECKS_CODE.test(line) ? "folders" : "anything";
}
