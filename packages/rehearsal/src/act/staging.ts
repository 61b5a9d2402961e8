import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { CALLERS } from "../world/events.ts";

/** This repository. */
export const ENGINE_ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

const OWNER = "example";
const REF = "v1";
/** The name under which the staged copy knows itself. */
export const STAGED_ENGINE = `${OWNER}/tf-pr-ops@${REF}`;

const YAML_FOLDERS = [".github/workflows", "actions", "workflows"];
const CODE_FOLDERS = ["dist", "scripts"];
/** All of this repository that a user's workflows run. */
export const ENGINE_FOLDERS = [...YAML_FOLDERS, ...CODE_FOLDERS];

const STAND_INS = fileURLToPath(new URL("../../actions", import.meta.url));

/** Rewrites the four things that act and the linters do not know yet. Every line keeps its number. */
export function stageYaml(text: string): string {
  return text
    .replace(/^( *(?:- )?uses: )\$\/(\S+)/gm, `$1${OWNER}/tf-pr-ops/$2@${REF}`)
    .replace(/^( *)((?:queue|cache-mode|deployment): )/gm, "$1# $2");
}

/** Copies the workflows, actions and callers of `root` into `target`, staged. */
export function stageWorkflows(root: string, target: string): void {
  for (const path of yamlFiles(root)) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    writeFileSync(join(target, path), pinCaller(stageYaml(readFileSync(join(root, path), "utf8"))));
  }
}

/** Stages the engine for act, and gives the folder that serves each `owner/name@ref` that the workflows use. */
export function stageEngine(root: string, target: string): Map<string, string> {
  stageWorkflows(root, target);
  // act copies this folder for every step, and copies a link as a link.
  for (const folder of CODE_FOLDERS) symlinkSync(join(root, folder), join(target, folder));
  const folders = new Map([[STAGED_ENGINE, target]]);
  const yaml = yamlFiles(root).map((path) => readFileSync(join(root, path), "utf8"));
  for (const name of readdirSync(STAND_INS)) {
    const references = yaml.join("\n").match(new RegExp(`(?<=uses: )actions/${name}@\\S+`, "g")) ?? [];
    for (const reference of references) folders.set(reference, join(STAND_INS, name));
  }
  return folders;
}

/** The callers, by their paths in a user's repository. */
export function callerFiles(root: string): Record<string, string> {
  const read = (name: string): string => pinCaller(readFileSync(join(root, "workflows", name), "utf8"));
  return Object.fromEntries(Object.values(CALLERS).map((name) => [`.github/workflows/${name}`, read(name)]));
}

function pinCaller(text: string): string {
  return text.replace(/(?<=uses: )OWNER\/(\S+)@REF/g, `${OWNER}/$1@${REF}`);
}

function yamlFiles(root: string): string[] {
  return YAML_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".yml"))
      .map((path) => join(folder, path)),
  );
}
