/**
 * Terragrunt's list of the files that it copied into a folder, in Go's gob encoding. We keep ours in the same file, so
 * that either program removes what the other wrote and the source has since lost.
 */
export const MANIFEST = ".terragrunt-stack-manifest";

export interface ManifestEntry {
  /** Absolute. */
  readonly path: string;
  /** A directory has a manifest of its own. */
  readonly isDirectory: boolean;
}

/** The message that declares type 64 as `struct { Path string; IsDir bool }`. */
const DECLARATION = Buffer.from(
  "\x7f\x03\x01\x01\x11fileManifestEntry\x01\xff\x80\x00\x01\x02\x01\x04Path\x01\x0c\x00\x01\x05IsDir\x01\x02\x00\x00\x00",
  "latin1",
);
/** Type 64, then the step to its first field. */
const ENTRY_START = Buffer.of(0xff, 0x80, 1);

export function encodeManifest(files: readonly string[]): Buffer {
  const entries = files.map((path) => Buffer.concat([ENTRY_START, sized(Buffer.from(path)), Buffer.of(0)]));
  return Buffer.concat([DECLARATION, ...entries].map(sized));
}

/** The entries up to any damage. */
export function decodeManifest(bytes: Buffer): ManifestEntry[] {
  const entries: ManifestEntry[] = [];
  for (let message = takeSized(bytes); message; message = takeSized(message.rest)) {
    const [type, afterType] = takeNumber(message.taken);
    // An odd number declares a type.
    const path = type % 2 === 0 && afterType[0] === 1 ? takeSized(afterType.subarray(1)) : undefined;
    if (path) entries.push({ path: path.taken.toString(), isDirectory: path.rest[0] === 1 });
  }
  return entries;
}

/** A number from 128 up is its negated count of bytes, then those. No path needs more than two. */
function sized(bytes: Buffer): Buffer {
  const { length } = bytes;
  const size = length < 128 ? [length] : length < 256 ? [0xff, length] : [0xfe, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from(size), bytes]);
}

function takeNumber(bytes: Buffer): [number, Buffer] {
  const [first = 0] = bytes;
  if (first < 128) return [first, bytes.subarray(1)];
  const end = 1 + 256 - first;
  return [bytes.subarray(1, end).reduce((sum, byte) => sum * 256 + byte, 0), bytes.subarray(end)];
}

function takeSized(bytes: Buffer): { taken: Buffer; rest: Buffer } | undefined {
  const [size, rest] = takeNumber(bytes);
  return size === 0 || size > rest.length ? undefined : { taken: rest.subarray(0, size), rest: rest.subarray(size) };
}
