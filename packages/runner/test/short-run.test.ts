import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { V8_FLAG } from "../src/short-run.ts";

test.each([
  ["the pinned Node", process.execPath],
  ["the machine's Node", process.env.MACHINE_NODE],
])("%s knows V8's flag, and would only grumble if it did not", (_name, node) => {
  const script = `const { setFlagsFromString: set } = require("node:v8");
    set("${V8_FLAG}"); console.error("known"); set("--no-such-flag"); console.log("went on");`;
  const { status, stdout, stderr } = spawnSync(node, ["-e", script], { encoding: "utf8" });
  expect([status, stdout]).toEqual([0, "went on\n"]);
  expect(stderr).toMatch(/^known\n.*--no-such-flag/);
});
