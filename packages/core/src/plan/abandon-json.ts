/** Plan JSON in the tools' format that forgets these resources. It has no values, so it holds no secret. */
export function abandonPlanJson(addresses: readonly string[]): string {
  const change = { actions: ["forget"], before: null, after: null, after_unknown: {} };
  const forgotten = addresses.map((address) => {
    const [, type = "", name = ""] = /([^.]+)\.([^.[]+)(\[[^\]]*\])?$/.exec(address) ?? [];
    return { address, mode: "managed", type, name, change };
  });
  return JSON.stringify({ format_version: "1.2", resource_changes: forgotten });
}
