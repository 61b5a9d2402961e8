import { dirname, join } from "node:path";
import { binaryPins, nearestPin, pinsAbove, readPins } from "@tf-pr-ops/core/tools/pins";
import { chooseBinary } from "@tf-pr-ops/core/tools/versions";
import { expect, test } from "vitest";
import { folderTree } from "../../src/folder-tree.ts";
import { findOnPath, pathLeadingTo } from "../../src/tools/on-path.ts";
import { provideBinary } from "../../src/tools/provide.ts";
import { folderWith } from "./mirror.ts";

const pinsOf = (files) =>
  readPins(folderTree(folderWith(files))).map(({ source, tool, text }) => `${source} ${tool} ${text}`);

test("mise's strings, lists, tables and backends are read, and other tools ignored", () => {
  const tools = [
    'node = "24"',
    '"aqua:opentofu/opentofu" = "1.9.0"',
    'terragrunt = ["1.0.1", "0.99.0"]',
    '"pipx:checkov" = { version = "3.2.1" }',
    'terraform-docs = "0.20.0"',
    '[tools.conftest]\nversion = "0.60.0"',
  ];
  expect(pinsOf({ "mise.toml": `[env]\nterraform = "no"\n[tools]\n${tools.join("\n")}` })).toEqual([
    "mise.toml tofu 1.9.0",
    "mise.toml terragrunt 1.0.1",
    "mise.toml checkov 3.2.1",
    "mise.toml conftest 0.60.0",
  ]);
});

test("comments, Windows line ends and a byte order mark do not hide a pin, and the strongest comes first", () => {
  expect(
    pinsOf({
      ".terraform-version": "\uFEFF# ours\r\n1.5.7\r\n",
      ".tool-versions": "# terraform 0.12.0\r\nterraform   1.9.8 1.5.7 # both\r\n",
      ".config/mise.toml": 'tools.terraform = "1.10.0"',
    }),
  ).toEqual([
    ".config/mise.toml terraform 1.10.0",
    ".tool-versions terraform 1.9.8",
    ".terraform-version terraform 1.5.7",
  ]);
});

test("UTF-16 is read if it says so, and refused by name if it does not", () => {
  const utf16 = (text) => ({ ".tool-versions": Buffer.from(text, "utf16le") });
  expect(pinsOf(utf16("\uFEFFterraform 1.9.8\r\n"))).toEqual([".tool-versions terraform 1.9.8"]);
  expect(() => pinsOf(utf16("terraform 1.9.8"))).toThrow(/^.tool-versions is not UTF-8 text.\nSave it/);
});

test("the nearest directory that names a tool gives its version, and chooses between the two", () => {
  const files = {
    ".tool-versions": "opentofu 1.11.5\nterragrunt 1.0.6",
    "a/.terraform-version": "1.5.7",
    "a/b/.tool-versions": "nodejs 24\nterragrunt 0.99.0",
  };
  const tree = folderTree(folderWith(files));
  const inEffect = (directory) => {
    const levels = pinsAbove(tree, directory);
    return [...binaryPins(levels), nearestPin(levels, "terragrunt")].map(({ tool, text }) => `${tool} ${text}`);
  };
  expect(inEffect("a/b/c")).toEqual(["terraform 1.5.7", "terragrunt 0.99.0"]);
  expect(inEffect("z")).toEqual(["tofu 1.11.5", "terragrunt 1.0.6"]);
});

test("broken TOML is reported with its place", () => {
  expect(() => pinsOf({ "mise.toml": "[tools]\nopentofu = " })).toThrow(/^mise.toml:2:\d+: .*\nCorrect it/);
});

test.each([
  [{ inputs: ["terraform"], tfPath: "tofu", pinned: ["tofu"] }, "terraform", "input"],
  [{ inputs: ["tofu", "terraform"], tfPath: "terraform" }, "terraform", "input"],
  [{ inputs: ["terragrunt"], tfPath: "terraform", pinned: ["tofu"] }, "terraform", "TG_TF_PATH"],
  [{ pinned: ["terraform", "tofu"] }, "tofu", "pin"],
  [{ pinned: ["terragrunt"], present: ["terraform"] }, "terraform", "PATH"],
  [{ present: ["terraform", "tofu"] }, "tofu", "PATH"],
  [{}, "tofu", "default"],
])("%j chooses %s by %s", ({ inputs = [], tfPath, pinned = [], present = [] }, tool, by) => {
  const pins = pinned.map((name) => ({ tool: name, text: "1.0.0", source: "mise.toml" }));
  expect(chooseBinary({ inputs, tfPath, pins, isOnPath: (name) => present.includes(name) })).toEqual({
    kind: "tool",
    tool,
    by,
  });
});

test("one job finds each unit's own version, and a project's tool outranks all else", async () => {
  const versions = ["1.5.7", "1.9.8"];
  const root = folderWith({
    ".terraform-version": "1.9.8",
    "old/.terraform-version": "1.5.7",
    ...Object.fromEntries(versions.map((version) => [`${version}/terraform`, `#!/bin/sh\necho Terraform v${version}`])),
  });
  const [old, current] = versions.map((version) => join(root, version, "terraform"));
  const env = { PATH: [old, current].map(dirname).join(":") };
  const context = { root, env, versions: {}, log: console, found: new Map() };
  expect(await provideBinary(context)).toBe(current);
  expect(await provideBinary({ ...context, directory: join(root, "old") })).toBe(old);
  const overruled = { ...context, versions: { tofu: "1.11.5", terraform: "1.9.8" } };
  expect(await provideBinary(overruled, { name: "terraform", version: "1.5.7" })).toBe(old);
  expect(findOnPath("terraform", { PATH: pathLeadingTo([current], env) })[0]).toBe(current);
  expect(pathLeadingTo([old], env)).toBe(env.PATH);
});
