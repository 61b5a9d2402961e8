import { rulesOf } from "@tf-pr-ops/core/decide/operation-rules";

/** As a real job does, reads a unit that a red merge took from the base branch out of the commit that still has it. */
export function withLeftUnits(executor) {
  const versionOf = (version, { leftBy }) => (version === "base" && leftBy) || version;
  const located = (target) => {
    const { unit, operation } = target;
    const isLeft = unit.leftBy && rulesOf(operation).unit === "removed";
    return isLeft ? { ...target, operation: { ...operation, from: unit.leftBy } } : target;
  };
  return {
    ...executor,
    plan: (request) => executor.plan(located(request)),
    openStateLock: (target) => executor.openStateLock(located(target)),
    readState: (version, unit) => executor.readState(versionOf(version, unit), unit),
    pullState: (version, unit, how) => executor.pullState(versionOf(version, unit), unit, how),
  };
}
