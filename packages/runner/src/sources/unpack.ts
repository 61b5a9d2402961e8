import { createWriteStream } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { extract } from "tar";
import { openPromise } from "yauzl";
import { type Environment, runChild } from "../process/run-child.ts";
import type { ArchiveFormat } from "./address.ts";

const MAX_BYTES = 4 * 2 ** 30;
const TOO_LARGE = "the archive unpacks to more than 4 GiB";

/** Node reads gzip by itself. The rest need a program, which wants its own file ending. */
const DECOMPRESSORS: Partial<Record<ArchiveFormat, readonly [program: string, ending: string]>> = {
  "tar.bz2": ["bzip2", "bz2"],
  tbz2: ["bzip2", "bz2"],
  "tar.xz": ["xz", "xz"],
  txz: ["xz", "xz"],
  "tar.zst": ["zstd", "zst"],
  tzst: ["zstd", "zst"],
};

/** Unpacks `file`, which it may use up, into the new folder `dir`. An entry that would land outside is an error. */
export async function unpack(file: string, format: ArchiveFormat, dir: string, env: Environment): Promise<void> {
  await mkdir(dir);
  if (format === "zip") return unzip(file, dir);
  const decompressor = DECOMPRESSORS[format];
  if (decompressor) {
    const [command, ending] = decompressor;
    await rename(file, `${file}.${ending}`);
    const { exitCode, stderr } = await runChild({ command, args: ["-d", `${file}.${ending}`], cwd: dir, env });
    if (exitCode !== 0) throw new Error(stderr.trim());
  }
  let bytes = 0;
  const fits = (_path: string, { size }: { size: number }): boolean => {
    bytes += size;
    return bytes <= MAX_BYTES;
  };
  // Synchronous, so that nothing is still being written when a failure removes the folder.
  extract({ file, cwd: dir, sync: true, strict: true, preserveOwner: false, filter: fits });
  if (bytes > MAX_BYTES) throw new Error(TOO_LARGE);
}

async function unzip(file: string, dir: string): Promise<void> {
  // yauzl refuses absolute names and "..", and holds each entry to the size that it declares.
  const zip = await openPromise(file);
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    bytes += entry.uncompressedSize;
    if (bytes > MAX_BYTES) throw new Error(TOO_LARGE);
    const path = join(dir, entry.fileName);
    const isFolder = entry.fileName.endsWith("/");
    await mkdir(isFolder ? path : dirname(path), { recursive: true });
    if (isFolder) continue;
    const mode = (entry.externalFileAttributes >>> 16) & 0o111 ? 0o755 : 0o644;
    await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path, { mode }));
  }
}
