import { existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 2_000;
const SILENT_FOR_MS = 120_000;

/**
 * Runs `work` while no other process does. A lock whose holder died is taken over.
 * @param {string} file
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withLock(file, work) {
  for (let tries = 0; !create(file); tries++) {
    if (tries === 5) console.error("Waiting for another command to finish setting up");
    breakIfAbandoned(file);
    await sleep(200);
  }
  const heartbeat = setInterval(() => existsSync(file) && utimesSync(file, new Date(), new Date()), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  }
}

/** @type {(error: unknown, code: string) => boolean} */
const hasCode = (error, code) => error instanceof Error && "code" in error && error.code === code;

/** @type {(file: string) => boolean} */
function create(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

/**
 * Under a lock of its own: otherwise, of two waiters, the slower would remove the lock that the faster just took.
 * @type {(file: string) => void}
 */
function breakIfAbandoned(file) {
  const guard = `${file}.break`;
  if (!isAbandoned(file) || !create(guard)) return;
  if (isAbandoned(file)) rmSync(file, { force: true });
  rmSync(guard);
}

/**
 * The heartbeat covers a process id that has since been given to another program.
 * @type {(file: string) => boolean}
 */
function isAbandoned(file) {
  try {
    if (Date.now() - statSync(file).mtimeMs > SILENT_FOR_MS) return true;
    const holder = Number(readFileSync(file, "utf8"));
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}
