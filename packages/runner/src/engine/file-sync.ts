import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "./digest.ts";

export type WantedFile = { readonly from: string } | { readonly text: string };

/** For each file that we wrote: a mark of where it came from, and one of how we left it. */
type Manifest = Map<string, readonly [origin: string, copy: string]>;

const MANIFEST = ".tfpr-manifest";
const TERRAGRUNT_MANIFEST = /^\.terragrunt-(module|source)-manifest$/;
/** What the tool loads without being told to, and so must never be stale. */
const LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$/;
const STATE = /\.tfstate(\.backup)?$/;

/**
 * Makes a directory hold the wanted files, and none that an earlier call wrote and that are no longer wanted. What
 * the tool or a hook made stays, and so does any state file. A file that is already right is not touched.
 */
export function syncFiles(directory: string, wanted: ReadonlyMap<string, WantedFile>): void {
  const before = readManifest(directory);
  if (!before && existsSync(directory)) removeLoadedFiles(directory);
  for (const name of before?.keys() ?? []) {
    if (!wanted.has(name) && !STATE.test(name)) rmSync(join(directory, name), { force: true });
  }
  const after: Manifest = new Map();
  const made = new Set<string>();
  let changed = before?.size !== wanted.size;
  for (const [name, file] of wanted) {
    const path = join(directory, name);
    const source = "from" in file ? statSync(file.from) : undefined;
    const origin = "from" in file ? `${file.from} ${markOf(source)}` : digest(file.text);
    const current = statSync(path, { throwIfNoEntry: false });
    const known = before?.get(name);
    // The tool updates a state file in place, and the unit's older copy must not undo that.
    if (current && known?.[0] === origin && (known[1] === markOf(current) || STATE.test(name))) {
      after.set(name, known);
      continue;
    }
    if (current) rmSync(path, { recursive: true });
    else if (!made.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    made.add(dirname(path));
    if ("text" in file) writeFileSync(path, file.text);
    else copyFileSync(file.from, path, constants.COPYFILE_FICLONE);
    if (source && !(source.mode & 0o200)) chmodSync(path, source.mode | 0o200);
    after.set(name, [origin, markOf(statSync(path))]);
    changed = true;
  }
  if (changed) writeFileSync(join(directory, MANIFEST), JSON.stringify([...after]));
}

function markOf(stats: Stats | undefined): string {
  return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

/** Undefined when we cannot know what is there: it is new, a run was cut short, or Terragrunt has used it since. */
function readManifest(directory: string): Manifest | undefined {
  const names = existsSync(directory) ? readdirSync(directory) : [];
  if (!names.includes(MANIFEST) || names.some((name) => TERRAGRUNT_MANIFEST.test(name))) return undefined;
  try {
    return new Map(JSON.parse(readFileSync(join(directory, MANIFEST), "utf8")));
  } catch {
    return undefined;
  }
}

function removeLoadedFiles(directory: string): void {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    const path = join(directory, entry.name);
    if (!entry.isDirectory()) {
      if (LOADED.test(entry.name) || TERRAGRUNT_MANIFEST.test(entry.name)) rmSync(path);
    } else if (!entry.name.startsWith(".")) removeLoadedFiles(path);
  }
}
