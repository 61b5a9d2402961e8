import { resolveFrom } from "../../text/paths.ts";

export type SourceAddress =
  /** For `../repo//app`, `root` is `…/repo` and `directory` is `…/repo/app`. */
  | { readonly kind: "local"; readonly root: string; readonly directory: string }
  | { readonly kind: "remote"; readonly url: string };

const REMOTE =
  /^(\w+::|[a-z][\w+.-]+:\/\/|[^@/:]+@[^:/]+:|(github\.com|gitlab\.com|bitbucket\.org|www\.googleapis\.com|[^/]+\.amazonaws\.com)\/)/i;
const FILE_PREFIX = /^(file::)?(file:\/\/)?/i;

/** What the `source` of a module, a unit or a stack names. A relative path starts at `from`. */
export function parseSource(written: string, from: string): SourceAddress {
  const address = written.replace(FILE_PREFIX, "").replace(/\?.*/s, "");
  if (REMOTE.test(address)) return { kind: "remote", url: written };
  const cut = address.indexOf("//");
  const root = resolveFrom(from, cut === -1 ? address : address.slice(0, cut));
  return {
    kind: "local",
    root,
    directory: cut === -1 ? root : resolveFrom(root, address.slice(cut).replace(/^\/+/, "")),
  };
}
