import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Launcher } from "../../src/process/launcher.ts";
import { runChild } from "../../src/process/run-child.ts";
import { SHELL } from "../../src/process/shell.ts";

const HAS_SHELLS = process.platform === "linux" && existsSync(SHELL);

function setUp(launches, makeFolder?) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-launch's ")));
  const launcher = launches ? new Launcher(makeFolder ?? (() => mkdtempSync(join(dir, "pipes-")))) : undefined;
  onTestFinished(async () => {
    await launcher?.close();
    rmSync(dir, { recursive: true });
  });
  const run = (request) => runChild({ args: [], cwd: dir, env: { PATH: process.env.PATH }, launcher, ...request });
  const sh = (script, request = {}) => run({ command: "/bin/sh", args: ["-c", script], ...request });
  /** Aborts once the script has printed something. */
  const interrupted = (script, reason) => {
    const abort = new AbortController();
    return sh(script, { signal: abort.signal, onOutput: () => abort.abort(reason) });
  };
  const isLaunched = async (request = {}) => Number((await sh("echo $PPID", request)).stdout) !== process.pid;
  return { dir, launcher, run, sh, interrupted, isLaunched };
}

describe.each([
  ["directly", false],
  ["by a launcher", true],
])("a child that is started %s", (_how, launches) => {
  test("gets its very arguments, variables and folder, and no input", async () => {
    const { dir, run, sh } = setUp(launches);
    const words = ["", "it's", 'a "b" $HOME `id` \\ *', "line\nended 0\n", "\u0001\u0081é😀", "x".repeat(100_000)];
    const printed = await run({ command: "/usr/bin/printf", args: ["%s\\0", ...words] });
    expect(printed.stdout.split("\0").slice(0, -1)).toEqual(words);
    const plain = Object.fromEntries(words.map((word, at) => [`V${at}`, word]));
    for (const env of [plain, {}, { PWD: "/x", IFS: "a", PS1: "b" }, { "TF_VAR_a-b": "c" }, { OPTIND: "x" }]) {
      const { stdout } = await run({ command: "/usr/bin/env", args: ["-0"], env });
      expect(stdout.split("\0").slice(0, -1).sort()).toEqual(
        Object.entries(env)
          .map((pair) => pair.join("="))
          .sort(),
      );
    }
    const script = "pwd -P; cat; { true >&3; } 2>/dev/null && echo open; echo bad >&2; exit 2";
    expect(await sh(script)).toMatchObject({ stdout: `${dir}\n`, stderr: "bad\n", exitCode: 2 });
    expect((await sh("kill -KILL $$")).exitCode).toBe(137);
  });

  test("has all its output to itself, also what comes after its exit", async () => {
    const { sh } = setUp(launches);
    const large = await Promise.all([1, 2, 3].map((n) => sh(`yes ${n} | head -c 1000000`)));
    expect(large.map(({ stdout }, at) => stdout === `${at + 1}\n`.repeat(500_000))).toEqual([true, true, true]);
    expect((await sh("(sleep 0.1; echo late) & echo early")).stdout).toBe("early\nlate\n");
    expect((await sh("echo next")).output).toBe("next\n");
  });

  test("is told apart from one that cannot start", async () => {
    const { dir, run, sh } = setUp(launches);
    writeFileSync(join(dir, "text"), "");
    await expect(run({ command: join(dir, "none") })).rejects.toThrow("it was not found");
    await expect(run({ command: join(dir, "text") })).rejects.toThrow("it is not executable");
    await expect(sh("true", { cwd: join(dir, "none") })).rejects.toThrow("does not exist");
    await expect(sh("true", { env: { A: "a\0b" } })).rejects.toThrow("null bytes");
    expect((await sh("echo fine")).stdout).toBe("fine\n");
  });

  test("is interrupted with all that it started, and terminated alone", async () => {
    const { interrupted } = setUp(launches);
    const tool = `sh -c 'trap "echo tool INT; exit" INT; trap "echo tool TERM; exit" TERM; echo up; for n in 1 2 3 4 5 6; do sleep 0.1; done; echo tool done'`;
    const patient = `trap "echo wrapper INT" INT; trap "echo wrapper TERM" TERM; ${tool}; exit 7`;
    const ends = await Promise.all([
      interrupted(patient, "SIGINT"),
      interrupted(patient, "SIGTERM"),
      // The tool hears of it in place of a wrapper that died, but not after one that only exits with the same status.
      interrupted(`${tool}; true`, "SIGTERM"),
      interrupted(`trap "exit 143" TERM; perl -e '$SIG{INT} = "DEFAULT"; exec @ARGV' ${tool} & wait`, "SIGTERM"),
    ]);
    expect(ends.map(({ stdout, exitCode }) => [stdout, exitCode])).toEqual([
      ["up\ntool INT\nwrapper INT\n", 7],
      ["up\ntool done\nwrapper TERM\n", 7],
      ["up\ntool INT\n", 143],
      ["up\ntool done\n", 143],
    ]);
  });

  test("hears of an interrupt that came while it was being started", async () => {
    const { run } = setUp(launches);
    const abort = new AbortController();
    const running = run({ command: "/bin/sleep", args: ["60"], signal: abort.signal });
    abort.abort("SIGINT");
    expect((await running).exitCode).toBe(130);
  });
});

test("a launcher keeps its shell for the next child, and leaves nothing behind", async () => {
  const { dir, launcher, sh, isLaunched } = setUp(true);
  expect([await isLaunched(), await isLaunched({ timeoutMs: 60_000 })]).toEqual([HAS_SHELLS, false]);
  const parent = (await sh("echo $PPID")).stdout;
  await sh("true", { env: { "no-name": "" } });
  expect((await sh("echo $PPID")).stdout).toBe(parent);
  await launcher.close();
  expect([readdirSync(dir), existsSync(`/proc/${parent.trim()}`) && HAS_SHELLS]).toEqual([[], false]);
});

test("a daemon that holds a pipe cannot write into the output of the next child", async () => {
  const { dir, sh } = setUp(true);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const first = sh('(trap "" PIPE; until [ -e go ]; do sleep 0.02; done; echo stray; touch written) &');
  while (vi.getTimerCount() === 0) await new Promise(setImmediate);
  vi.runAllTimers();
  await first;
  const next = await sh("touch go; until [ -e written ]; do sleep 0.02; done; echo own");
  expect([next.stdout, readFileSync(join(dir, "written"), "utf8")]).toEqual(["own\n", ""]);
});

test("children are started directly where a launcher has no place for its pipes", async () => {
  for (const makeFolder of [() => mkdirSync("/dev/null/pipes"), () => join(tmpdir(), "tfpr-no-such-folder")]) {
    const { isLaunched } = setUp(true, makeFolder);
    expect([await isLaunched(), await isLaunched()]).toEqual([false, false]);
  }
});
