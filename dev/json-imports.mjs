/**
 * A module hook: @actions/workflow-parser imports JSON without the attribute that Node requires.
 * @type {import("node:module").ResolveHook}
 */
export async function resolve(specifier, context, next) {
  const resolved = await next(specifier, context);
  return resolved.url.endsWith(".json") ? { ...resolved, importAttributes: { type: "json" } } : resolved;
}
