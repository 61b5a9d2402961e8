import { GAP, textsIn, textWithGaps } from "../../hcl/symbols.ts";
import { isUnknown, NULL, type Value } from "../../hcl/values.ts";
import { isCodeFile } from "../../terraform/module-files.ts";
import type { CommandFacts, Reach } from "../../terraform/scripts/commands.ts";
import { Mentions } from "../../terraform/scripts/mentions.ts";
import type { Effect } from "../../terragrunt/eval/effect.ts";
import { entriesOf, itemsOf } from "../../terragrunt/eval/section.ts";
import { getOrAdd } from "../../text/maps.ts";
import { resolveFrom } from "../../text/paths.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";
import { type CodeFacts, codeFactsOf } from "./module-code.ts";
import type { Obstacle, Part } from "./proof.ts";
import type { Setting } from "./rendering.ts";
import type { Version } from "./side.ts";

/** A hook of these may run before the configuration is evaluated for the last time. */
const EARLY_COMMANDS = new Set<Value>(["terragrunt-read-config", "init-from-module"]);
/** An `after_hook` of these runs once the plan is made. */
const LATE_COMMANDS = new Set<Value>(["plan", "apply", "destroy"]);

/** Something that may read files without naming them. */
export interface BlindReader {
  readonly reach: Exclude<Reach, "nothing">;
  readonly part: Part;
  /** As the subject of "may read". */
  readonly who: string;
}

/** All that may open files for one version of a unit, besides the evaluation and the paths that its modules follow. */
export class Readers {
  readonly blind: BlindReader[] = [];
  /** What each part's texts name. The tool parses the files of its `arguments`; the others may be read byte by byte. */
  readonly mentions = new Map<Part, Mentions>();
  /** Names in scripts, which count wherever in the repository such a file changes. */
  readonly namedByScripts = new Map<Part, Mentions>();
  readonly namedByModules: CodeFacts[] = [];
  readonly obstacles: Obstacle[] = [];
  /** Something that may write or evaluate further files before the configuration is evaluated to its end. */
  upsetsEvaluation: BlindReader | undefined;
  /** Something reads `TF_VAR_` variables that the module need not declare. */
  readsInputs = false;
  readonly #version: Version;
  /** Where a relative path may start: the unit's files lie over its module's. */
  readonly #bases: readonly string[];

  constructor(version: Version) {
    const { unit, rendering } = version;
    this.#version = version;
    this.#bases = [...new Set([unit.directory, ...unit.rootModules.map(({ directory }) => directory)])];
    this.#addSteps();
    this.#addModules();
    for (const setting of rendering?.settings ?? []) this.#addSetting(setting);
    for (const effect of rendering?.effects ?? []) this.#addEffect(effect);
    const env = unit.ref.kind === "plain" ? Object.values(unit.ref.env ?? {}) : [];
    for (const text of env) this.#mentionsOf("arguments").addText(text, this.#bases);
  }

  /** For a value that reaches the tool. */
  addValue(part: Part, value: Value): void {
    this.#addTexts(part, textsIn(value));
  }

  #addTexts(part: Part, texts: readonly string[]): void {
    const mentions = this.#mentionsOf(part);
    for (const text of texts) mentions.addText(text, this.#bases);
    for (const folder of mentions.surroundings) {
      const reach = folder === this.#version.unit.directory ? "folders" : "anything";
      this.blind.push({ reach, part, who: "a module that is given the unit's folder, or one above it," });
    }
    mentions.surroundings.clear();
  }

  #mentionsOf(part: Part, all = this.mentions): Mentions {
    const { side, unit } = this.#version;
    return getOrAdd(all, part, () => new Mentions(side.inventory.tree.root, unit.directory));
  }

  #addSteps(): void {
    const { side, unit } = this.#version;
    for (const step of [...side.steps.early, ...side.steps.late]) {
      if (step.kind !== "shell") continue;
      const facts = side.commands.read(["bash", "-c", step.run], [unit.directory]);
      const who = `the step "${step.name}"`;
      this.#addCommand(facts, "steps", [unit.directory], side.steps.early.includes(step) ? who : undefined);
      if (side.steps.early.includes(step) && facts.writes)
        this.upsetsEvaluation = { reach: "anything", part: "steps", who };
    }
  }

  /** Without `who` it runs too late to change the plan, and only what it names counts. */
  #addCommand(facts: CommandFacts, part: Part, bases: readonly string[], who: string | undefined): void {
    const mentions = this.#mentionsOf(part, this.namedByScripts);
    for (const word of [...facts.words, ...[...facts.scripts].flat(2)]) mentions.addWord(word, bases);
    this.readsInputs ||= facts.readsInputs;
    if (who === undefined || facts.reach === "nothing") return;
    this.blind.push({ reach: facts.reach, part, who });
    this.readsInputs ||= facts.reach === "anything";
    if (facts.readsCommit) this.obstacles.push({ kind: "unknown", part, cause: `${who} asks git about the commit` });
  }

  #addModules(): void {
    const { side, unit } = this.#version;
    const { modules, tree } = side.inventory;
    const blind = (reach: BlindReader["reach"], who: string): void =>
      void this.blind.push({ reach, part: "data-file", who });
    if (unit.isOpaque) blind("folders", "a module that is not in the repository");
    const directories = new Set(
      unit.footprint.flatMap(({ area }) => (area.kind === "module" ? (area.directories[0] ?? []) : [])),
    );
    const overlays = unit.rootModules.map(({ overlay }) => [unit.directory, overlay] as const);
    for (const [directory, files] of [
      ...Array.from(directories, (each) => [each, modules.filesIn(each)] as const),
      ...overlays,
    ]) {
      for (const file of files) {
        const code = codeFactsOf(file, tree.root);
        const { provisioners, program, handsOnFolder, readsInputs } = code;
        this.namedByModules.push(code);
        this.readsInputs ||= readsInputs || program !== undefined;
        if (file.isUnparsed) blind("anything", `the generated ${file.name}, which is not wholly known,`);
        if (program !== undefined) blind("anything", `the program of a module's ${program} block`);
        if (handsOnFolder) blind("folders", "a module that hands on its own folder");
        const bases = [directory, ...this.#bases];
        for (const command of provisioners)
          this.#addCommand(side.commands.read(["sh", "-c", command], bases), "data-file", bases, undefined);
      }
    }
    const folders = unit.footprint.flatMap(({ area, via }) => (via.length > 0 ? [...area.reads.folders] : []));
    if (folders.some((folder) => unit.rootModules.some(({ directory }) => isAtOrBelow(directory, folder))))
      blind("anything", "a module that reads a whole folder, or a path that only a plan gives,");
  }

  #addSetting({ part, key, name, value }: Setting): void {
    const block = entriesOf(value);
    if (key === "source" && isUnknown(value)) {
      this.blind.push({ reach: "anything", part, who: "a module that only a run can name" });
      this.readsInputs = true;
    } else if (key === "generate") {
      // A comment such as "Generated from root.hcl" opens nothing.
      const isCode = isCodeFile(textWithGaps(block.get("path") ?? ""));
      const texts = textsIn(block.get("contents") ?? NULL);
      this.#addTexts(part, isCode ? texts.map((text) => text.replace(/^[ \t]*#.*$/gm, "")) : texts);
    } else if (key === "extra_arguments") {
      for (const each of ["arguments", "required_var_files", "optional_var_files", "env_vars"])
        this.addValue(part, block.get(each) ?? NULL);
    } else if (key === "remote_state") {
      for (const each of ["config", "encryption"]) this.addValue(part, block.get(each) ?? NULL);
    } else if (key === "terraform_binary" && !/^(\/.*\/)?(tofu|terraform)$/.test(textWithGaps(value))) {
      const facts = this.#version.side.commands.read([textWithGaps(value)], this.#bases);
      if (textWithGaps(value) !== GAP) this.#addCommand({ ...facts, reach: "anything" }, part, this.#bases, key);
    } else if (key === "iam_web_identity_token") this.addValue(part, value);
    else if (key.endsWith("_hook") && block.get("if") !== false) this.#addHook(key, name, block);
  }

  #addHook(type: string, name: string, block: ReadonlyMap<string, Value>): void {
    const place = block.get("working_dir");
    const bases = [
      ...this.#bases,
      ...(typeof place === "string" ? this.#bases.map((base) => resolveFrom(base, place)) : []),
    ];
    const execute = block.get("execute") ?? NULL;
    const facts = this.#version.side.commands.read(itemsOf(execute).map(textWithGaps), bases);
    const isLate =
      type === "error_hook" ||
      (type === "after_hook" && itemsOf(block.get("commands")).every((each) => LATE_COMMANDS.has(each)));
    this.#addCommand(facts, "hook", bases, isLate ? undefined : `the ${name}`);
    const isEarly = itemsOf(block.get("commands")).some((each) => EARLY_COMMANDS.has(each));
    if (isEarly && facts.writes) this.upsetsEvaluation = { reach: "anything", part: "hook", who: `the ${name}` };
    for (const text of textsIn(execute)) this.#mentionsOf("hook", this.namedByScripts).addText(text, bases);
  }

  #addEffect(effect: Effect): void {
    if (effect.kind === "runs") {
      const facts = this.#version.side.commands.read(effect.argv.map(textWithGaps), [effect.directory]);
      this.#addCommand(facts, "hook", [effect.directory], "run_cmd()");
      if (facts.writes) this.upsetsEvaluation = { reach: "anything", part: "hook", who: "run_cmd()" };
    } else if (effect.kind === "opens") this.#addOpened(effect);
  }

  #addOpened({ path: written, directory, by, isCode }: Extract<Effect, { kind: "opens" }>): void {
    const path = written.replace(/[*?]+|\{.*\}|\[.*\]/g, GAP);
    const mentions = this.#mentionsOf("data-file");
    const reader: BlindReader = {
      reach: "anything",
      part: "data-file",
      who: `${by}() of a path that only a run gives`,
    };
    if (isCode) this.upsetsEvaluation = reader;
    const isAnywhere = path.startsWith(GAP) && !/\.\w+$|\/[^/\0]+$/.test(path);
    if (isCode || isAnywhere) this.blind.push(reader);
    if (isAnywhere) return;
    for (const spelling of new Set([written, path])) {
      if (spelling.startsWith(GAP)) mentions.addWord(spelling, []);
      const whole = spelling.startsWith("/") ? spelling : `${directory}/${spelling}`;
      if (whole.includes(GAP)) mentions.addWord(whole, []);
      else mentions.paths.add(resolveFrom("/", whole));
    }
  }
}
