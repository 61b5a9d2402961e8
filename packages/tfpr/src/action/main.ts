import { dirname, join, resolve } from "node:path";
import { Worker } from "./worker.ts";

const AS_WORKER = "--worker";

const [, entry = "", role] = process.argv;
const worker = new Worker(join(process.env.RUNNER_TEMP ?? "", "tfpr-apply"));
const show = (text: string): boolean => process.stdout.write(text);

/** The engine is loaded only now, since a step that follows the worker needs none of it. */
async function loadAndRun(): Promise<boolean> {
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
  const { runHere } = await import("./run-here.ts");
  return runHere(resolve(dirname(entry), "..", ".."), cancellation.signal);
}

/** The runner sends SIGINT, then SIGTERM. At the second this step gives way to `await-apply`. */
function runInWorker(): Promise<boolean> {
  const cancel = worker.start([...process.execArgv, entry, AS_WORKER]);
  process.on("SIGINT", cancel).on("SIGTERM", () => {
    cancel();
    process.exit(1);
  });
  return worker.follow(show);
}

function run(): Promise<boolean> {
  const step = process.env.INPUT_STEP?.trim();
  if (role === AS_WORKER) worker.recordExit();
  else if (step === "apply" && process.env.RUNNER_TEMP) return runInWorker();
  else if (step === "await-apply") return worker.follow(show);
  return loadAndRun();
}

process.exitCode = (await run()) ? 0 : 1;
