import * as fc from "fast-check";

type Text = fc.Arbitrary<string>;

const pick = (...texts: string[]) => fc.constantFrom(...texts);
const rarely = (text: Text) => fc.oneof({ arbitrary: fc.constant(""), weight: 3 }, text);
const often = (text: Text) => fc.oneof(fc.constant(""), { arbitrary: text, weight: 2 });
const lines = (...parts: Text[]) => fc.tuple(...parts).map((texts) => texts.filter(Boolean).join("\n"));
const set = (name: string, value: Text) => value.map((text) => `${name} = ${text}`);
const block = (header: string, ...parts: Text[]) => lines(...parts).map((body) => `${header} {\n${body}\n}`);
const some = (...items: string[]) => fc.shuffledSubarray(items).map((chosen) => `[${chosen.join(", ")}]`);
const objectOf = (...parts: Text[]) => lines(...parts).map((body) => `{\n${body}\n}`);

const flag = pick("true", "false", '"true"', "null");
const word = pick('"a"', '"b"', '""', "7");
const commands = some('"plan"', '"apply"', '"render"');

const located = pick(
  "get_terragrunt_dir()",
  "get_original_terragrunt_dir()",
  'get_parent_terragrunt_dir("first")',
  'path_relative_to_include("first")',
  'path_relative_from_include("first")',
  "get_repo_root()",
  "get_path_from_repo_root()",
  "get_path_to_repo_root()",
  'find_in_parent_folders("note.txt")',
  'find_in_parent_folders("nothing", "fallback")',
  'find_in_parent_folders("shared/note.txt")',
  'try(file("note.txt"), "no note")',
  'try(read_tfvars_file("settings.tfvars"), "no settings")',
  'read_terragrunt_config("absent.hcl", { locals = {} })',
  'mark_as_read("marked.txt")',
  'get_env("SET", "unused")',
  'get_env("UNSET", "fallback")',
  'try(get_env("UNSET"), "caught")',
  'try(values.size, "no values")',
  'try(feature.fast.value, "no feature")',
  'run_cmd("--terragrunt-quiet", "pwd")',
  'constraint_check("1.4.2", "~> 1.3")',
  "get_terraform_commands_that_need_vars()",
  "[get_platform(), get_terraform_command()]",
  'toset(["b", "a"])',
  "tostring(null)",
);

// Each key keeps one shape, since a list cannot be merged deeply into anything else.
const data = (leaf: Text) =>
  objectOf(
    often(set("text", pick('"x"', '"y"', '""', "null", "false", "0"))),
    often(set("list", some("1", '"two"', "{ three = 3 }"))),
    often(set("nested", objectOf(often(set("list", some("1", "2"))), often(set("text", word))))),
    often(leaf),
  );

const hook = (type: string, name: string, more: Text) =>
  rarely(
    block(
      `${type} "${name}"`,
      set("commands", commands),
      set("execute", pick('["echo", 1]', '["true"]')),
      rarely(set("working_dir", word)),
      rarely(set("suppress_stdout", flag)),
      more,
    ),
  );

const terraform = block(
  "terraform",
  often(set("source", pick('"../../module"', '"../..//module"', "null"))),
  rarely(set("include_in_copy", some('".a"', '".b"'))),
  rarely(set("exclude_from_copy", some('"a"', '"b"'))),
  rarely(set("copy_terraform_lock_file", flag)),
  ...["one", "two"].map((name) =>
    rarely(
      block(
        `extra_arguments "${name}"`,
        set("commands", commands),
        often(set("arguments", some('"-lock=false"', "3"))),
        rarely(set("optional_var_files", some('"a.tfvars"'))),
        rarely(set("env_vars", pick("{ A = 1 }", '{ B = "b" }', "{}"))),
      ),
    ),
  ),
  hook("before_hook", "one", rarely(set("if", flag))),
  hook("after_hook", "one", rarely(set("run_on_error", flag))),
  hook("error_hook", "one", set("on_errors", some('".*"'))),
);

const backendFile = pick('{ path = "backend.tf", if_exists = "overwrite" }');
const remoteSettings = [
  set("backend", pick('"local"')),
  set("config", objectOf(often(set("path", located)))),
  often(set("generate", backendFile)),
  rarely(set("disable_init", flag)),
  rarely(set("encryption", pick('{ key_provider = "pbkdf2", passphrase = "a long enough phrase" }'))),
];

const generateSettings = [
  set("path", pick('"a.tf"', '"b.tf"')),
  set("if_exists", pick('"skip"', '"error"', '"overwrite_terragrunt"')),
  set("contents", word),
  rarely(set("if_disabled", pick('"remove"', '"skip"'))),
  rarely(set("comment_prefix", pick('"// "'))),
  rarely(set("disable", pick("true", "false"))),
  rarely(set("disable_signature", pick("true", "false"))),
];

const dependency = (name: string) =>
  block(
    `dependency "${name}"`,
    set("config_path", pick('"../../applied"', '"../../unapplied/"', '"${get_repo_root()}/applied"')),
    set("mock_outputs", data(fc.constant(""))),
    rarely(set("enabled", flag)),
    rarely(set("skip_outputs", flag)),
    rarely(set("mock_outputs_allowed_terraform_commands", commands)),
    often(set("mock_outputs_merge_strategy_with_state", pick('"shallow"', '"deep_map_only"', '"no_merge"'))),
    rarely(set("mock_outputs_merge_with_state", flag)),
  );

const errors = block(
  "errors",
  often(
    block(
      'retry "again"',
      set("retryable_errors", some('"z"', '"a"', '"m"')),
      set("max_attempts", pick("1", "3")),
      set("sleep_interval_sec", pick("0", "2")),
    ),
  ),
  often(
    block(
      'ignore "never"',
      set("ignorable_errors", some('"z"', '"!a"')),
      rarely(set("message", word)),
      rarely(set("signals", pick("{ a = true }", "{ b = true }"))),
    ),
  ),
);

/** A file whose own input, under the key `name`, is `subject`. */
function file(name: string, subject: Text) {
  return lines(
    block("locals", set("here", located), fc.constant("copy = local.here")),
    set("inputs", data(set(name, subject))),
    often(terraform),
    rarely(fc.oneof(block("remote_state", ...remoteSettings), set("remote_state", objectOf(...remoteSettings)))),
    rarely(
      fc.oneof(
        block('generate "shared"', ...generateSettings),
        set("generate", objectOf(set(name, objectOf(...generateSettings)))),
      ),
    ),
    often(dependency("one")),
    rarely(dependency("two")),
    rarely(block("dependencies", set("paths", some('"../../applied"', '"../../other"')))),
    rarely(block('feature "fast"', set("default", pick("{ a = [1] }", "{ a = [2], b = true }")))),
    rarely(
      block(
        "exclude",
        set("if", pick("true", "false")),
        set("actions", some('"plan"', '"apply"')),
        rarely(set("no_run", flag)),
      ),
    ),
    rarely(errors),
    rarely(set("prevent_destroy", flag)),
    rarely(set("download_dir", pick('""', '"downloads"'))),
    rarely(set("terraform_version_constraint", pick('""', '">= 1"'))),
  );
}

const ownSubject = fc.oneof(located, pick("local.copy", 'try(dependency.one.outputs, "no outputs")'));
const include = (name: string, path: string) =>
  block(
    `include "${name}"`,
    fc.constant(`path = ${path}\nexpose = true`),
    often(set("merge_strategy", pick('"deep"', '"deep"', '"shallow"', '"no_merge"'))),
  );

const unitSubject = fc.oneof(
  ownSubject,
  pick(
    "include.first.locals",
    "try(include.first.terraform, {})",
    "include.first.generate",
    "include.first.dependency",
  ),
  pick('read_terragrunt_config("../shared/read.hcl")', "[for key, _ in include.first.locals : key]"),
);

/** Units that the generated ones depend on, and what else they share. */
export const SHARED_FILES = {
  "module/main.tf": "",
  "other/terragrunt.hcl": "",
  "unapplied/terragrunt.hcl": "",
  "unapplied/main.tf": "",
  "applied/terragrunt.hcl": 'locals { a = mark_as_read("upstream.txt") }',
  "applied/main.tf": "",
  "applied/outputs.json": JSON.stringify({
    text: { type: "string", value: "real" },
    nested: { type: ["object", { list: ["list", "number"] }], value: { list: [9] } },
  }),
};

/** The files of one folder, whose unit is `unit`. */
export const folder = fc.record(
  {
    "unit/terragrunt.hcl": lines(
      include("first", 'find_in_parent_folders("first.hcl")'),
      often(include("second", '"../shared/second.hcl"')),
      file("unit", unitSubject),
    ),
    "first.hcl": file("first", ownSubject),
    "shared/second.hcl": file("second", ownSubject),
    "shared/read.hcl": file("read", ownSubject),
    "note.txt": fc.constant("above"),
    "shared/note.txt": fc.constant("beside"),
    "unit/note.txt": fc.constant("inside"),
    "unit/settings.tfvars": fc.constant('size = 2\ntags = { "a<b" = null }\n'),
    "unit/terragrunt.values.hcl": fc.constant("size = 1 + 2\n"),
  },
  {
    requiredKeys: [
      "unit/terragrunt.hcl",
      "first.hcl",
      "shared/second.hcl",
      "shared/read.hcl",
      "note.txt",
      "shared/note.txt",
    ],
  },
);
