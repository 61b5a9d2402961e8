import { folderOf } from "../../text/paths.ts";
import { attempt, HclError, locate } from "../diagnostics.ts";
import type { HclFunction } from "../scope.ts";
import { derived, perhaps } from "../unknowns.ts";
import { isSequence, isUnknown } from "../values.ts";

// What a function makes of the known part of its arguments may still name a file, so it must not be lost.

const GAP = "\0";
const REWRITES_A_PATH = new Set(
  "abspath chomp dirname lower pathexpand replace trim trimprefix trimspace trimsuffix upper".split(" "),
);
const REARRANGES = new Set(["compact", "distinct", "sort"]);
const COMBINES = new Set(["coalescelist", "concat", "merge", "setunion"]);

/** Runs on the known folder, with a marker for the rest. What comes out before the marker is known. */
function keepingFolder(run: HclFunction): HclFunction {
  return (args, call) => {
    // The path itself, or what `replace` puts into it.
    const at = isUnknown(args[0]) ? 0 : 2;
    const gap = args[at];
    if (!isUnknown(gap)) return run(args, call);
    const result = run(args.with(at, `${folderOf(gap.prefix)}${GAP}/${GAP}`), call);
    return derived(gap, typeof result === "string" ? result.slice(0, Math.max(0, result.indexOf(GAP))) : "");
  };
}

function keepingKnownArguments(run: HclFunction): HclFunction {
  return (args, call) => {
    const gap = args.find(isUnknown);
    if (gap === undefined) return run(args, call);
    const known = args.filter((arg) => !isUnknown(arg));
    const result = attempt(() => locate(call.range, () => run(known, call)));
    return result instanceof HclError ? derived(gap) : perhaps(gap, result);
  };
}

function keepingElements(run: HclFunction): HclFunction {
  return (args, call) => {
    const [first] = args;
    const result = run(args, call);
    return isUnknown(result) && isSequence(first) ? perhaps(result, first) : result;
  };
}

export function widened(name: string, run: HclFunction): HclFunction {
  if (REWRITES_A_PATH.has(name)) return keepingFolder(run);
  if (REARRANGES.has(name)) return keepingElements(run);
  return COMBINES.has(name) ? keepingKnownArguments(run) : run;
}
