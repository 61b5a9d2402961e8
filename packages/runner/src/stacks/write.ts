import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, normalize } from "node:path";
import { STACK_DIRECTORY } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { WRITTEN_NAMES, wasGenerated } from "@tf-pr-ops/core/terragrunt/stacks/written-files";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import { decodeManifest, encodeManifest, MANIFEST } from "./manifest.ts";

/** A copy of `from`, or with `bytes` those in its place. */
export type StackContent =
  | { readonly from: string; readonly bytes?: undefined }
  | { readonly from?: string | undefined; readonly bytes: Uint8Array };

/** What one block generates. */
export interface GeneratedFolder {
  readonly directory: string;
  /** That of the committed stack file. No write leaves it. */
  readonly top: string;
  /** By absolute path. */
  readonly files: ReadonlyMap<string, StackContent>;
}

export const STATE_FILE = /\.tfstate(\.backup)?$/;
/** What Terragrunt or the tool loads without being told to. */
const LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$|^terragrunt\..*hcl(\.json)?$/;

/**
 * Makes each folder hold its files, and none that an earlier generation wrote and that `isGenerated` no longer knows.
 * What a run left there stays. A file that is already right is not touched.
 */
export function writeFolders(folders: readonly GeneratedFolder[], isGenerated: (path: string) => boolean): void {
  for (const folder of folders) for (const directory of directoriesOf(folder)) refuseEscape(directory, folder.top);
  const stale = folders.flatMap(earlierFiles).filter((path) => !isGenerated(path) && !STATE_FILE.test(path));
  const manifests = new Set(folders.map(({ directory }) => join(directory, MANIFEST)));
  for (const path of stale) if (!manifests.has(path)) rmSync(path, { force: true });
  for (const folder of folders) {
    const { directory, files } = folder;
    for (const each of directoriesOf(folder)) mkdirSync(each, { recursive: true });
    // A folder may be its own source, and then its files are the user's.
    const copies = [...files].filter(([path, { from }]) => from !== path);
    put(join(directory, MANIFEST), { bytes: encodeManifest(copies.map(([path]) => path)) });
    for (const [path, content] of copies) put(path, content);
  }
}

function directoriesOf({ directory, files }: GeneratedFolder): Set<string> {
  return new Set([directory, ...[...files.keys()].map(dirname)]);
}

function staysIn(path: string, top: string): boolean {
  const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  if (!exists) return staysIn(dirname(path), top);
  return existsSync(path) && isAtOrBelow(realpathSync(path), realpathSync(top));
}

function refuseEscape(directory: string, top: string): void {
  if (staysIn(directory, top)) return;
  throw new Error(`Nothing was generated, because a symlink leads ${directory} out of ${top}. Remove the link.`);
}

function earlierFiles({ directory }: GeneratedFolder): string[] {
  if (!existsSync(directory)) return [];
  const listed = listedIn(directory);
  const isOurs = directory.split("/").includes(STACK_DIRECTORY);
  const unlisted = readdirSync(directory, { withFileTypes: true }).filter((entry) => {
    if (!entry.isFile()) return false;
    if (WRITTEN_NAMES.has(entry.name)) return isOurs || wasGenerated(readFileSync(join(directory, entry.name)));
    // Terragrunt lists no files of a remote source, and a list is void once the checkout has moved.
    return isOurs && listed.length === 0 && LOADED.test(entry.name);
  });
  return [...listed, ...unlisted.map(({ name }) => join(directory, name))];
}

/** A manifest may be committed, so it is trusted only for its own folder. */
function listedIn(directory: string): string[] {
  const manifest = join(directory, MANIFEST);
  if (!lstatSync(manifest, { throwIfNoEntry: false })?.isFile()) return [];
  return decodeManifest(readFileSync(manifest)).flatMap(({ path, isDirectory }) => {
    const isInside = normalize(path) === path && path.startsWith(`${directory}/`) && basename(path) !== "";
    if (!isInside || !existsSync(path) || !staysIn(dirname(path), directory)) return [];
    if (!lstatSync(path).isDirectory()) return [path];
    return isDirectory ? [...listedIn(path), join(path, MANIFEST)] : [];
  });
}

function put(path: string, content: StackContent): void {
  const bytes = content.bytes ?? readFileSync(content.from);
  const mode = content.from === undefined ? 0o644 : (statSync(content.from).mode & 0o777) | 0o200;
  const current = lstatSync(path, { throwIfNoEntry: false });
  // The tool updates a state file in place, and the template's older copy must not undo that.
  if (current && STATE_FILE.test(path)) return;
  if (current?.isFile() && (current.mode & 0o777) === mode && readFileSync(path).equals(bytes)) return;
  if (current?.isDirectory()) throw new Error(`Cannot generate the file ${path}, since a folder is there. Remove it.`);
  // Terragrunt may have left a hard link into its store.
  if (current) rmSync(path);
  writeFileSync(path, bytes);
  chmodSync(path, mode);
}
