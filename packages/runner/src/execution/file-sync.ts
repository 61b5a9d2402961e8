import { randomUUID } from "node:crypto";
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

export interface Synced {
  /** Whether any file's content was written or removed. */
  readonly changed: boolean;
  /** New after each such change. */
  readonly revision: string;
}

/** For a file that we wrote: a fingerprint of where it came from, and one of how we left it. */
type Fingerprints = readonly [origin: string, copy: string];

interface Manifest {
  readonly revision: string;
  readonly files: ReadonlyMap<string, Fingerprints>;
}

const MANIFEST = ".tfpr-manifest";
const TERRAGRUNT_MANIFEST = /^\.terragrunt-(module|source)-manifest$/;
/** What the tool loads without being told to, and so must never be stale. */
const LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$/;
const STATE = /\.tfstate(\.backup)?$/;

/**
 * Makes a directory hold the wanted files, and none that an earlier call wrote and that are no longer wanted. What
 * the tool or a hook made stays, and so does any state file. With `keepEdits`, so do changes to our own copies.
 */
export function syncFiles(directory: string, wanted: ReadonlyMap<string, WantedFile>, keepEdits = false): Synced {
  const fresh = !existsSync(directory);
  const before = fresh ? undefined : readManifest(directory);
  if (!before && !fresh) removeWhere(directory, (name) => LOADED.test(name) || TERRAGRUNT_MANIFEST.test(name), false);
  const stale = [...(before?.files.keys() ?? [])].filter((name) => !wanted.has(name) && !STATE.test(name));
  for (const name of stale) rmSync(join(directory, name), { force: true });

  const files = new Map<string, Fingerprints>();
  const folders = new Set<string>();
  let changed = !before || stale.length > 0;
  for (const [name, file] of wanted) {
    const path = join(directory, name);
    const source = "from" in file ? statSync(file.from) : undefined;
    const origin = "from" in file ? `${file.from} ${fingerprintOf(source)}` : digest(file.text);
    const current = fresh ? undefined : statSync(path, { throwIfNoEntry: false });
    const known = before?.files.get(name);
    // The tool updates a state file in place, and the unit's older copy must not undo that.
    if (known?.[0] === origin && (keepEdits || known[1] === fingerprintOf(current) || (current && STATE.test(name)))) {
      files.set(name, known);
      continue;
    }
    if (!current?.isFile() || (source && source.mode !== current.mode) || !contentOf(file).equals(readFileSync(path))) {
      if (current) rmSync(path, { recursive: true });
      else if (!folders.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
      folders.add(dirname(path));
      write(path, file, source);
      changed = true;
    }
    files.set(name, [origin, fingerprintOf(statSync(path))]);
  }
  const revision = changed || !before ? randomUUID() : before.revision;
  if (changed || [...files].some(([name, fingerprints]) => before?.files.get(name) !== fingerprints)) {
    writeFileSync(join(directory, MANIFEST), JSON.stringify({ revision, files: [...files] }));
  }
  return { changed, revision };
}

/** Empties a directory of all but state files, which may be the only record of what is live. */
export function clearDirectory(directory: string): void {
  if (existsSync(directory)) removeWhere(directory, (name) => !STATE.test(name), true);
}

function contentOf(file: WantedFile): Buffer {
  return "from" in file ? readFileSync(file.from) : Buffer.from(file.text);
}

function write(path: string, file: WantedFile, source: Stats | undefined): void {
  if ("text" in file) writeFileSync(path, file.text);
  else copyFileSync(file.from, path, constants.COPYFILE_FICLONE);
  if (source && !(source.mode & 0o200)) chmodSync(path, source.mode | 0o200);
}

function fingerprintOf(stats: Stats | undefined): string {
  return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

/** Undefined when we cannot know what is there: a run was cut short, or Terragrunt has used the directory since. */
function readManifest(directory: string): Manifest | undefined {
  if (readdirSync(directory).some((name) => TERRAGRUNT_MANIFEST.test(name))) return undefined;
  try {
    const { revision, files } = JSON.parse(readFileSync(join(directory, MANIFEST), "utf8"));
    return { revision, files: new Map(files) };
  } catch {
    return undefined;
  }
}

function removeWhere(directory: string, unwanted: (name: string) => boolean, dataDirToo: boolean): void {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    const path = join(directory, entry.name);
    if (entry.name === ".terraform") {
      if (dataDirToo) rmSync(path, { recursive: true });
    } else if (entry.isDirectory()) removeWhere(path, unwanted, dataDirToo);
    else if (unwanted(entry.name)) rmSync(path);
  }
}
