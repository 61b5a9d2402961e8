const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
const KEY = String.raw`(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?`;
const MANAGED = new RegExp(
  String.raw`^(?:module\.${NAME}${KEY}\.)*(?!(?:module|data|ephemeral)\.)${NAME}\.${NAME}${KEY}$`,
  "u",
);

/**
 * The address of a managed resource as the tool prints it, or undefined if `typed` is none. It may have been copied from
 * a shell or from Markdown, so `a.b[\"x\"]`, `a.b['x']`, `a.b[x]` and `a.b\["x"\]` are all `a.b["x"]`.
 */
export function resourceAddress(typed: string): string | undefined {
  if (MANAGED.test(typed)) return typed;
  const address = typed
    .replace(/\\(["[\]_])/g, "$1")
    .replace(/\['([^']*)'\]/g, '["$1"]')
    .replace(/\[(?!\d+\])([^"'[\]*]+)\]/g, '["$1"]');
  return MANAGED.test(address) ? address : undefined;
}
