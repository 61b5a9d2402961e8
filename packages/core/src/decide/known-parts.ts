import type { Change } from "../stored/changes.ts";

/**
 * A review that waited for an upstream, and the plan on the real outputs, reduced to what the review knew. An unknown
 * shows the worst case, so a replace may have become an update, and a row that changed nothing else may be gone.
 */
export function knownParts(
  reviewed: readonly Change[],
  fresh: readonly Change[],
): { reviewed: Change[]; planned: Change[] } {
  const actions = new Map(fresh.map(({ address, action }) => [address, action]));
  const expected = reviewed.flatMap((row): Change[] => {
    const action = actions.get(row.address);
    const { mayVanish, asUpdate } = row.waiting ?? {};
    if (action === undefined && mayVanish) return [];
    const stays = asUpdate !== undefined && action === row.action.replace("replace", "update");
    return [stays ? { ...known(row), action, digest: asUpdate, asCreate: undefined } : known(row)];
  });
  return { reviewed: expected, planned: fresh.map(known) };
}

function known({ waiting, ...row }: Change): Change {
  if (!waiting) return row;
  const isOpen = (name: string): boolean => waiting.open.some((path) => `${name}.`.startsWith(`${path.join(".")}.`));
  const attributes = row.attributes?.filter((name) => !isOpen(name));
  return { ...row, digest: waiting.digest, asCreate: waiting.asCreate, attributes };
}
