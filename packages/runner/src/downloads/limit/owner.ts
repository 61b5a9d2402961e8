// What a process leaves in a cache's work folder has its name, so that another can tell whether it is still in use.
import { createHash, randomBytes } from "node:crypto";
import { existsSync, lstatSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { basename } from "node:path";

const DAY_MS = 86_400_000;
const OWNED = /-([\da-f]{12})\.(\d+)\.[\da-f]{8}(?:-|$)/;

let place: string | undefined;
let owner: string | undefined;

/** A process id means something only on one machine, since one boot, and in one container. */
function thisPlace(): string {
  if (place) return place;
  const [boot, namespace] = ["/proc/sys/kernel/random/boot_id", "/proc/self/ns/pid"];
  const facts = [
    hostname(),
    existsSync(boot) && readFileSync(boot, "utf8"),
    existsSync(namespace) && readlinkSync(namespace),
  ];
  place = createHash("sha256").update(facts.join()).digest("hex").slice(0, 12);
  return place;
}

export function ownName(kind: "draft" | "lease" | "pruning"): string {
  owner ??= `${thisPlace()}.${process.pid}.${randomBytes(4).toString("hex")}`;
  return `${kind}-${owner}`;
}

/** How long ago it was last written. */
export function ageOf(path: string): number {
  return Date.now() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
}

/** A process that cannot be seen from here, or that left no name, counts as gone after a day of silence. */
export function isAbandoned(path: string): boolean {
  const [, where, pid] = OWNED.exec(basename(path)) ?? [];
  if (where !== thisPlace()) return ageOf(path) > DAY_MS;
  // A machine may have slept through the day, but in a month the id has gone to another process.
  return !isRunning(Number(pid)) || ageOf(path) > 30 * DAY_MS;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
