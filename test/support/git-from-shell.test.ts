import { execFileSync, spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";

const AWKWARD = `it's "$HOME" \`id\` \\n *\n é`;

test("git from the shell gets its arguments, folder, variables and input, and gives its output and status", () => {
  const cwd = realpathSync(folderWith());
  const script = '!f() { printf "%s|" "$1" "$GIVEN" "$HOME" "$(pwd -P)"; cat; echo said >&2; exit 3; }; f';
  const options = { cwd, env: { PATH: process.env.PATH, GIVEN: AWKWARD }, input: "a\0b", encoding: "utf8" };
  expect(spawnSync("git", ["-c", `alias.show-all=${script}`, "show-all", AWKWARD], options)).toMatchObject({
    // A fork would have a number.
    pid: 0,
    status: 3,
    stdout: `${AWKWARD}|${AWKWARD}||${cwd}|a\0b`,
    stderr: "said\n",
  });
  expect(() => execFileSync("git", ["nonsense"], { stdio: "pipe" })).toThrow("is not a git command");
});

test("a git or a folder that is missing fails as it does without the shell", () => {
  expect(spawnSync("git", [], { env: { PATH: folderWith() } }).error).toMatchObject({ code: "ENOENT" });
  expect(spawnSync("git", [], { cwd: `${folderWith()}/missing` }).error).toMatchObject({ code: "ENOENT" });
});
