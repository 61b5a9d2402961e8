import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, readSync, unlinkSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

// A story starts git some hundreds of times, and to fork a test worker costs several times what git then does. So a
// small shell starts the git of `spawnSync` and `execFileSync`, with the same arguments, folder, variables and input.

/** It ends when the worker does, which closes `requests`. */
const SHELL = `while read -r _; do (. ./command) <stdin >stdout 2>stderr; echo $?; done <requests >replies
rm -rf "$PWD"`;
const NOT_STARTED = [126, 127];
const INSTALLED = Symbol.for("git-from-shell");

const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

function startShell() {
  const dir = mkdtempSync(join(tmpdir(), "tfpr-shell-"));
  const path = (name) => join(dir, name);
  execFileSync("mkfifo", ["requests", "replies"], { cwd: dir });
  spawn("/bin/sh", ["-c", SHELL], {
    cwd: dir,
    env: { PATH: process.env.PATH },
    stdio: "ignore",
    detached: true,
  }).unref();
  const [requests, replies] = [openSync(path("requests"), "w"), openSync(path("replies"), "r")];
  const reply = Buffer.alloc(8);
  return (command, input) => {
    writeFileSync(path("command"), command);
    writeFileSync(path("stdin"), input);
    writeSync(requests, "\n");
    const length = readSync(replies, reply);
    if (length === 0) throw new Error("The shell that starts git has ended.");
    const output = [null, readFileSync(path("stdout")), readFileSync(path("stderr"))];
    // To overwrite a file would make ext4 write it to the disk.
    for (const name of ["command", "stdin", "stdout", "stderr"]) unlinkSync(path(name));
    return { status: Number(reply.toString("latin1", 0, length)), signal: null, output, pid: 0 };
  };
}

function suitsShell({ file, envPairs, stdio, timeout }) {
  return (
    file === "git" &&
    !timeout &&
    stdio.length === 3 &&
    stdio.every(({ type }) => type === "pipe") &&
    envPairs.some((pair) => pair.startsWith("PATH=")) &&
    envPairs.every((pair) => /^[a-z_]\w*=/i.test(pair))
  );
}

// Below both functions, so Node still reads their options, and words their results and errors.
const binding = process.binding("spawn_sync");
if (!binding[INSTALLED]) {
  const fork = binding.spawn;
  const run = startShell();
  binding[INSTALLED] = true;
  binding.spawn = (options) => {
    if (!suitsShell(options)) return fork(options);
    const { args, cwd, envPairs, stdio } = options;
    const command = `cd -P ${quote(resolve(cwd ?? ""))} || exit 126
command export ${envPairs.map(quote).join(" ")} || exit 126
exec git ${args.slice(1).map(quote).join(" ")}`;
    const result = run(command, stdio[0].input ?? "");
    return NOT_STARTED.includes(result.status) ? fork(options) : result;
  };
}
