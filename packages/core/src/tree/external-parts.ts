/** What a commit only points to: a submodule, or a file in Git LFS. */
export interface ExternalPart {
  readonly kind: "submodule" | "lfs";
  /** Absolute. */
  readonly path: string;
}

export interface MissingPart extends ExternalPart {
  /** Why it could not be had, and what to do. */
  readonly reason: string;
}

export interface LfsPointer {
  /** The SHA-256 of the contents. */
  readonly oid: string;
  readonly size: number;
}

/** How every pointer starts. */
export const LFS_VERSION_LINE = "version https://git-lfs.github.com/spec/v1";
const LONGEST_POINTER = 1024;
const POINTER_FIELDS = /^\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;

/** It goes by the contents alone: whatever `.gitattributes` says, a pointer is not the file that was meant. */
export function parseLfsPointer(content: Uint8Array): LfsPointer | undefined {
  if (content.length > LONGEST_POINTER || content[0] !== LFS_VERSION_LINE.charCodeAt(0)) return undefined;
  const text = String.fromCharCode(...content);
  if (!text.startsWith(LFS_VERSION_LINE)) return undefined;
  const [, oid, size] = POINTER_FIELDS.exec(text.slice(LFS_VERSION_LINE.length)) ?? [];
  return oid === undefined ? undefined : { oid, size: Number(size) };
}

export function formatLfsPointer({ oid, size }: LfsPointer): string {
  return `${LFS_VERSION_LINE}\noid sha256:${oid}\nsize ${size}\n`;
}

/** Such as `the submodule vendor/app`. */
export function nameOfPart({ kind, path }: ExternalPart, root: string): string {
  return `the ${kind === "lfs" ? "Git LFS file" : "submodule"} ${path.slice(root.length + 1)}`;
}
