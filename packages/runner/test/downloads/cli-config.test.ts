import { expect, test } from "vitest";
import { readCliConfig, writeCliConfig } from "../../src/downloads/cli-config.ts";
import { registryAuthorization } from "../../src/downloads/discovery.ts";
import { folderWith } from "./loopback.ts";

const token = (host: string, value: string) => `credentials "${host}" {\n  token = "${value}"\n}\n`;

test("each tool's own files are read, and a named file stands alone", () => {
  const HOME = folderWith({
    ".terraformrc": token("a.io", "terraformrc"),
    ".tofurc": token("a.io", "tofurc"),
    ".terraform.d/credentials.tfrc.json": '{"credentials": {"b.io": {"token": "login"}}}',
    named: token("a.io", "named"),
  });
  const tokens = (tool: "tofu" | "terraform", env = {}) =>
    ["a.io", "b.io"].map((host) => registryAuthorization(host, readCliConfig(tool, { HOME, ...env }), env));
  expect(tokens("terraform")).toEqual(["Bearer terraformrc", "Bearer login"]);
  expect(tokens("tofu")).toEqual(["Bearer tofurc", "Bearer login"]);
  expect(tokens("tofu", { TF_CLI_CONFIG_FILE: `${HOME}/named` })).toEqual(["Bearer named", undefined]);
  expect(tokens("tofu", { TF_TOKEN_a_io: "variable" })).toEqual(["Bearer variable", "Bearer login"]);
});

test("a copy keeps nested blocks, their order and unexpanded variables", () => {
  const text = [
    'plugin_cache_dir = "${HOME}/plugins"',
    "disable_checkpoint = true",
    "provider_installation {",
    "network_mirror {",
    'url = "https://mirror.example.com/"',
    "}",
    "direct {",
    'exclude = ["a/*", "b/*"]',
    "}",
    "}\n",
  ].join("\n");
  expect(writeCliConfig(readCliConfig("terraform", { HOME: folderWith({ ".terraformrc": text }) }))).toBe(text);
});

test("a file that cannot be read is named, and not quoted", () => {
  const HOME = folderWith({ ".terraformrc": 'credentials "a.io" { token = "s3cret" oops' });
  expect(() => readCliConfig("terraform", { HOME })).toThrow(/^(?!.*s3cret).*\.terraformrc is not plain HCL/s);
});
