import { isMapping, isUnknown, type Value } from "../../hcl/values.ts";
import { isCodeFile } from "../../terraform/module-files.ts";
import { partialCode, partialObject, withStandIns } from "../eval/partial-template.ts";
import { entriesOf, itemsOf, type Section } from "../eval/section.ts";

interface RemoteStateSettings {
  /** Undefined when it, or the whole of `config`, is unknown. */
  readonly backend: string | undefined;
  readonly config: ReadonlyMap<string, Value>;
  /** Without it, the settings are passed to `init` and fill in the module's own block. */
  readonly generates: { readonly path: string; readonly keepsExisting: boolean } | undefined;
}

/** What a Terragrunt configuration says that bears on where its state lives, with stand-ins for unknown parts. */
export interface StateSettings {
  readonly remoteState: RemoteStateSettings | undefined;
  /** The `extra_arguments` of `init`. */
  readonly initArguments: readonly string[];
  /** The `env_vars` of `init`, and over them those of `plan`. */
  readonly env: Readonly<Record<string, string>>;
  /** The command line of each hook that may run before a plan. */
  readonly hooks: readonly string[];
  /** Some code is generated whose text is unknown. */
  readonly generatesUnseenCode: boolean;
  readonly iamRole: string | undefined;
}

export function stateSettingsOf(file: Section): StateSettings {
  const blocks = (type: string): Section[] => file.blocks("terraform").flatMap((block) => block.blocks(type));
  const extras = (command: string): Section[] => blocks("extra_arguments").filter((block) => runsAt(block, command));
  const hooks = [
    ...blocks("before_hook").filter((hook) => runsAt(hook, "plan") || runsEarly(hook)),
    ...blocks("after_hook").filter(runsEarly),
  ];
  const variables = [...extras("init"), ...extras("plan")].flatMap((block) => [
    ...entriesOf(partialObject(block, "env_vars")),
  ]);
  const [remoteState] = file.blocks("remote_state");
  return {
    remoteState: remoteState && remoteStateOf(remoteState),
    initArguments: extras("init").flatMap((block) => textsOf(block.value("arguments"))),
    env: Object.fromEntries(variables.map(([name, value]) => [name, textsOf(value).join()])),
    hooks: hooks.map((hook) => textsOf(hook.value("execute")).join(" ")),
    generatesUnseenCode: file.blocks("generate").some(isUnseenCode),
    iamRole: textsOf(file.value("iam_role"))[0],
  };
}

function remoteStateOf(block: Section): RemoteStateSettings {
  const [backend, config, generate] = [block.value("backend"), partialObject(block, "config"), block.value("generate")];
  const setting = (name: string): string => textsOf(entriesOf(generate).get(name)).join();
  return {
    backend: typeof backend === "string" && !isUnknown(config) ? backend : undefined,
    config: entriesOf(config && withStandIns(config)),
    generates: isMapping(generate)
      ? { path: setting("path"), keepsExisting: setting("if_exists") === "skip" }
      : undefined,
  };
}

function runsAt(block: Section, command: string): boolean {
  return itemsOf(block.value("commands")).some((item) => item === command || isUnknown(item));
}

function runsEarly(hook: Section): boolean {
  return ["terragrunt-read-config", "init-from-module", "init"].some((command) => runsAt(hook, command));
}

function isUnseenCode(block: Section): boolean {
  const path = block.value("path");
  if (typeof path !== "string") return true;
  return isCodeFile(path) && isUnknown(block.value("contents")) && partialCode(block, "contents") === undefined;
}

function textsOf(value: Value | undefined): string[] {
  return itemsOf(value)
    .map(withStandIns)
    .filter((item) => typeof item === "string");
}
