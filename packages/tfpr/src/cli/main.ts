#!/usr/bin/env node
import { dispatch } from "./dispatch.ts";

// A reader that has gone, as in `tfpr plan | head`, must not end us while a child holds a state lock.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exitCode = await dispatch(process.argv.slice(2), {
  cwd: process.cwd(),
  env: Object.fromEntries(Object.entries(process.env).map(([name, value]) => [name, value ?? ""])),
  isTerminal: process.stdout.isTTY === true && process.stderr.isTTY === true,
  write: (text, stream) => process[stream].write(text),
  onSignal(listener) {
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, () => listener(name));
  },
});
