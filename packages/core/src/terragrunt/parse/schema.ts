import { listOf, mapOf, type Type } from "../../hcl/types.ts";
import { NULL, object, type Value } from "../../hcl/values.ts";

export type MergeStrategy = "shallow" | "deep";

/** How an attribute is settled when both an included file and its includer set it. */
export type AttributeMerge =
  "child" | "parent" | "child-only" | "append" | "prepend" | "sorted-union" | "by-key" | "recursive";

export interface AttributeSchema {
  /** `mapping` is an object or a map of anything. */
  readonly type: Type | "mapping";
  readonly required?: boolean;
  readonly choices?: readonly string[];
  /** What stands for it when it is unset: null unless given. */
  readonly unset?: Value | "omitted";
  /** Its name in a rendered configuration, where that differs. */
  readonly renderedAs?: string;
  /** Null is allowed, and like an empty string, an empty list or a zero does not override an included value. */
  readonly blankIsUnset?: boolean;
  /** Both are `child` unless given. */
  readonly shallow?: AttributeMerge;
  readonly deep?: AttributeMerge;
}

export interface BlockSchema {
  readonly attributes: Readonly<Record<string, AttributeSchema>>;
  readonly blocks?: Readonly<Record<string, BlockSchema>>;
  /** A labelled block may be repeated; any other may not. */
  readonly labelled?: boolean;
  /** The strategies under which two such blocks are combined. Under the others the includer's replaces the other. */
  readonly combinedBy?: readonly MergeStrategy[];
  /** Two of one name are an error, unless a deep merge brings them together. */
  readonly unique?: boolean;
  /** It may also be written `name = { … }`. */
  readonly asAttribute?: boolean;
  /** Holds attributes of any name. */
  readonly open?: boolean;
}

const STRINGS = listOf("string");
const text: AttributeSchema = { type: "string" };
const flag: AttributeSchema = { type: "bool" };
const strings: AttributeSchema = { type: STRINGS };
const requiredText: AttributeSchema = { type: "string", required: true };
const requiredStrings: AttributeSchema = { type: STRINGS, required: true };
const off: AttributeSchema = { type: "bool", unset: false };
const setting: AttributeSchema = { type: "string", unset: "", blankIsUnset: true };
const count: AttributeSchema = { type: "number", required: true, blankIsUnset: true };
const patterns: AttributeSchema = { ...requiredStrings, deep: "sorted-union" };
// Under a shallow merge Terragrunt keeps the included file's list, even when that file sets none.
const copyFilter: AttributeSchema = { type: STRINGS, shallow: "parent", deep: "prepend" };

export const IF_EXISTS = ["error", "skip", "overwrite", "overwrite_terragrunt"] as const;
export const IF_DISABLED = ["skip", "remove", "remove_terragrunt"] as const;
export const HOOK_TYPES = ["before_hook", "after_hook", "error_hook"] as const;

const hookAttributes = {
  commands: requiredStrings,
  execute: requiredStrings,
  working_dir: text,
  suppress_stdout: flag,
};
const HOOK: BlockSchema = { labelled: true, attributes: { ...hookAttributes, run_on_error: flag, if: flag } };

const TERRAFORM: BlockSchema = {
  combinedBy: ["shallow", "deep"],
  attributes: {
    source: text,
    include_in_copy: copyFilter,
    exclude_from_copy: copyFilter,
    copy_terraform_lock_file: flag,
    update_source_with_cas: { type: "bool", unset: "omitted" },
    mutable: { type: "bool", unset: "omitted" },
  },
  blocks: {
    extra_arguments: {
      labelled: true,
      attributes: {
        commands: requiredStrings,
        arguments: strings,
        required_var_files: strings,
        optional_var_files: strings,
        env_vars: { type: mapOf("string") },
      },
    },
    before_hook: HOOK,
    after_hook: HOOK,
    error_hook: { labelled: true, attributes: { ...hookAttributes, on_errors: requiredStrings } },
  },
};

export const BACKEND_FILE: BlockSchema = {
  attributes: { path: requiredText, if_exists: { ...requiredText, choices: IF_EXISTS } },
};

const REMOTE_STATE: BlockSchema = {
  asAttribute: true,
  attributes: {
    backend: requiredText,
    config: { type: "mapping", required: true },
    encryption: { type: "mapping" },
    generate: { type: "mapping" },
    disable_init: off,
    disable_dependency_optimization: off,
  },
};

const DEPENDENCY: BlockSchema = {
  labelled: true,
  combinedBy: ["deep"],
  attributes: {
    config_path: { ...requiredText, blankIsUnset: true },
    enabled: flag,
    skip_outputs: { type: "bool", renderedAs: "skip" },
    mock_outputs: { type: "dynamic", deep: "recursive" },
    mock_outputs_allowed_terraform_commands: { type: STRINGS, deep: "append" },
    // Terragrunt's deep merge passes over these two.
    mock_outputs_merge_with_state: { type: "bool", deep: "parent" },
    mock_outputs_merge_strategy_with_state: { type: "string", deep: "parent" },
  },
};

const GENERATE: BlockSchema = {
  labelled: true,
  unique: true,
  asAttribute: true,
  attributes: {
    ...BACKEND_FILE.attributes,
    contents: requiredText,
    if_disabled: { type: "string", choices: IF_DISABLED, unset: "skip" },
    comment_prefix: { type: "string", unset: "# " },
    disable_signature: off,
    disable: off,
    hcl_fmt: flag,
  },
};

const ERRORS: BlockSchema = {
  combinedBy: ["deep"],
  attributes: {},
  blocks: {
    retry: {
      labelled: true,
      combinedBy: ["deep"],
      attributes: { retryable_errors: patterns, max_attempts: count, sleep_interval_sec: count },
    },
    ignore: {
      labelled: true,
      combinedBy: ["deep"],
      attributes: {
        ignorable_errors: patterns,
        message: setting,
        signals: { type: mapOf("dynamic"), unset: object([]), deep: "by-key" },
      },
    },
  },
};

export const OPEN: BlockSchema = { open: true, attributes: {} };

/** The whole language of a configuration file: validation, merging and rendering all follow this table. */
export const FILE: BlockSchema = {
  attributes: {
    inputs: { type: "mapping", shallow: "by-key", deep: "recursive" },
    prevent_destroy: { type: "bool", unset: "omitted" },
    skip: { type: "bool", unset: "omitted" },
    download_dir: setting,
    terraform_binary: setting,
    terraform_version_constraint: setting,
    terragrunt_version_constraint: setting,
    iam_role: setting,
    iam_assume_role_duration: { type: "number", unset: NULL },
    iam_assume_role_session_name: setting,
    iam_web_identity_token: setting,
  },
  blocks: {
    include: {
      labelled: true,
      attributes: {
        path: requiredText,
        expose: flag,
        merge_strategy: { type: "string", choices: ["shallow", "deep", "no_merge"] },
      },
    },
    locals: OPEN,
    feature: {
      labelled: true,
      combinedBy: ["deep"],
      attributes: { default: { type: "dynamic", required: true, deep: "recursive" } },
    },
    terraform: TERRAFORM,
    remote_state: REMOTE_STATE,
    dependency: DEPENDENCY,
    // Merged together with the `dependency` blocks, in edges.ts.
    dependencies: { attributes: { paths: requiredStrings } },
    generate: GENERATE,
    exclude: {
      combinedBy: ["deep"],
      attributes: {
        if: { type: "bool", required: true },
        actions: { ...requiredStrings, blankIsUnset: true },
        exclude_dependencies: { ...off, deep: "child-only" },
        no_run: { ...off, deep: "child-only" },
      },
    },
    errors: ERRORS,
    engine: {
      combinedBy: ["deep"],
      attributes: { source: requiredText, version: setting, type: setting, meta: { type: "dynamic" } },
    },
    catalog: OPEN,
  },
};

export function attributeSchema(schema: BlockSchema, name: string): AttributeSchema | undefined {
  return Object.hasOwn(schema.attributes, name) ? schema.attributes[name] : undefined;
}

export function blockSchema({ blocks }: BlockSchema, type: string): BlockSchema | undefined {
  return blocks && Object.hasOwn(blocks, type) ? blocks[type] : undefined;
}
