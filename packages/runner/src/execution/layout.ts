import { join, resolve } from "node:path";
import { parseSource, type Source } from "../sources/address.ts";
import { digest } from "./digest.ts";
import type { Settings } from "./settings.ts";

export interface Layout {
  /** A local source's path is absolute. */
  readonly source: Exclude<Source, { kind: "unsupported" }>;
  readonly downloadDir: string;
  /** The copy of the source's root. The module is in its `subdir`. */
  readonly root: string;
}

export interface UnitLocation {
  readonly directory: string;
  /** `terraform.source` and `download_dir`, as written. */
  readonly source: string | undefined;
  readonly downloadDir: string | undefined;
  /** `--source` names one unit's module; for any other unit it only stands in for the repository. */
  readonly named: boolean;
}

/** Where a unit's working copy goes: the same place as under Terragrunt, so that each finds the other's state. */
export function layoutOf(
  placement: UnitLocation,
  settings: Settings,
): Layout | Extract<Source, { kind: "unsupported" }> {
  const { directory } = placement;
  const parsed = parseSource(sourceText(placement, settings) || ".", directory);
  if (parsed.kind === "unsupported") return parsed;
  const source = parsed.kind === "local" ? { ...parsed, path: resolve(directory, parsed.path) } : parsed;
  const name = source.kind === "local" ? `file://${escapePath(source.path)}` : source.cacheName;
  const downloadDir = settings.downloadDir ?? resolve(directory, placement.downloadDir || ".terragrunt-cache");
  return { source, downloadDir, root: join(downloadDir, digest(directory), digest(name)) };
}

export function workingDirOf(placement: UnitLocation, settings: Settings): string {
  const layout = layoutOf(placement, settings);
  return "root" in layout ? join(layout.root, layout.source.subdir) : placement.directory;
}

/** The source of a `unit` or `stack` block, after `--source-map`. */
export function mappedSource(source: string, { sourceMap }: Settings): string {
  return sourceText({ source, named: false }, { source: undefined, sourceMap }) ?? source;
}

function sourceText(
  { source: written, named }: Pick<UnitLocation, "source" | "named">,
  settings: Pick<Settings, "source" | "sourceMap">,
): string | undefined {
  if (settings.source !== undefined && named) return settings.source;
  if (!written) return undefined;
  const [, address = "", subdir, query] = /^(.*?)(?:(?<!:|:\/)\/\/([^?]*))?(\?.*)?$/s.exec(written) ?? [];
  const replacement = settings.source ?? settings.sourceMap.get(address);
  if (replacement === undefined) return written;
  const [base, ownQuery] = replacement.split(/(?=\?)/, 2);
  const module =
    subdir ??
    address
      .replace(/\.git$/, "")
      .split("/")
      .at(-1);
  const remote = parseSource(replacement).kind !== "local";
  return `${base?.replace(/\/+$/, "")}//${module}${remote ? (ownQuery ?? query ?? "") : ""}`;
}

/** As Go writes a URL's path. */
function escapePath(path: string): string {
  return encodeURI(path).replace(/[!'()*?#]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}
