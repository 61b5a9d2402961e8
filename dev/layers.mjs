// Which way imports run inside each package. Type-only imports count. Biome holds the direction between packages.

/**
 * For each folder, what lies in it, lowest layer first. An entry may import only from the lines above it: not from
 * those below, and not from its neighbours. `*` is any other folder, each by itself, and `*.ts` all other files as one.
 * @type {Readonly<Record<string, readonly (readonly string[])[]>>}
 */
export const LAYERS = {
  "packages/core/src": [
    ["text"],
    ["graph", "stored", "tree"],
    ["hcl", "plan", "tools"],
    ["policy", "terraform"],
    ["terragrunt"],
    ["units"],
    ["impact"],
    ["decide"],
    ["report"],
    ["adoption"],
  ],
  "packages/core/src/terragrunt": [
    ["parse", "support"],
    ["eval"],
    ["fallback", "stacks"],
    ["discover", "resolve", "symbolic"],
  ],
  "packages/runner/src": [
    ["search-file.ts"],
    ["process", "folder-tree.ts", "read-file.ts", "short-run.ts"],
    ["downloads", "log.ts"],
    ["aws", "providers", "sources"],
    ["tools"],
    ["execution"],
    ["stacks"],
    ["saved-plan", "steps"],
  ],
  "packages/tfpr/src": [["ports"], ["adapters", "state"], ["publish"], ["adoption", "steps"], ["action", "cli"]],
  "packages/tfpr/src/steps": [["shared"], ["*"], ["*.ts"]],
  "packages/rehearsal/src": [
    ["errors.ts", "http.ts"],
    ["azure", "github", "memory"],
    ["world"],
    ["act"],
    ["story"],
    ["page"],
    ["command.ts"],
    ["demo.ts", "main.ts"],
  ],
};

/**
 * Folders that only these neighbours may import. The others reach the outside through ports.
 * @type {Readonly<Record<string, readonly string[]>>}
 */
export const ONLY_IMPORTED_BY = { "packages/tfpr/src/adapters": ["action", "adoption", "cli"] };

/**
 * The only files that may import each other in a cycle.
 * @type {readonly { folder: string, files: readonly string[] }[]}
 */
export const ALLOWED_CYCLES = [
  // The parser and the two evaluators are as recursive as the language.
  { folder: "packages/core/src/hcl/syntax", files: ["expressions.ts", "templates.ts"] },
  { folder: "packages/core/src/hcl", files: ["calls.ts", "conditions.ts", "evaluate.ts", "loops.ts"] },
  { folder: "packages/core/src/terragrunt/eval", files: ["configuration.ts", "document.ts", "layer.ts"] },
  // Closed by types alone: records.ts takes one from settings.ts, which takes one from rest.ts.
  {
    folder: "packages/rehearsal/src/github",
    files: [
      "call.ts",
      "checks.ts",
      "records.ts",
      "rest.ts",
      "settings.ts",
      "teams.ts",
      "threads.ts",
      "tokens.ts",
      "views.ts",
    ],
  },
];
