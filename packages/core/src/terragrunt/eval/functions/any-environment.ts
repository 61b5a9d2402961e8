import type { FunctionTable, HclFunction } from "../../../hcl/scope.ts";
import { acrossOptions, oneOf } from "../../../hcl/unknowns.ts";
import { isSequence, tuple } from "../../../hcl/values.ts";
import { resolveFrom } from "../../../text/paths.ts";
import { ANY_NAME, filesLike } from "../any-value.ts";
import { layerOf, notYetKnown } from "./caller.ts";
import { FUNCTIONS } from "./table.ts";

const TAKES_A_FILE = /^(file(?!set|exists)\w*|templatefile|read_\w+|sops_decrypt_file|mark_as_read)$/;
const FROM_THE_UNIT = /^(read_|mark_|sops_)/;
/** Beyond this many, the files still count, but are not opened to see which others they lead to. */
const MAX_OPENED = 32;

function onEachFile(run: HclFunction): HclFunction {
  return (args, call) => {
    const [written, ...rest] = args;
    if (typeof written !== "string" || !written.includes(ANY_NAME)) return run(args, call);
    // A path that comes whole from outside points to no folder of the repository.
    if (written === ANY_NAME) return notYetKnown(call);
    const { tree, configuration } = layerOf(call);
    const path = resolveFrom(FROM_THE_UNIT.test(call.name) ? configuration.directory : call.scope.directory, written);
    // Kept as written, to show that the text has narrowed its folder down.
    tree.probes.add(path);
    const files = filesLike(path, tree);
    if (files.length === 0 || files.length > MAX_OPENED) return notYetKnown(call);
    return acrossOptions(call.range, [oneOf(notYetKnown(call), files)], (file) => run([...file, ...rest], call));
  };
}

/** Paths are built with `join` too, whose parts lie in a list. */
function onEachItem(run: HclFunction): HclFunction {
  return (args, call) => {
    const [separator = "", list, ...more] = args;
    if (!isSequence(list)) return run(args, call);
    return acrossOptions(call.range, list.items, (items) => run([separator, tuple([...items]), ...more], call));
  };
}

/** Terragrunt's functions, for paths that hold `ANY_NAME`. */
export const ANY_ENVIRONMENT_FUNCTIONS: FunctionTable = {
  get(name) {
    const run = FUNCTIONS.get(name);
    if (run && name === "join") return onEachItem(run);
    return run && TAKES_A_FILE.test(name) ? onEachFile(run) : run;
  },
  keys: () => FUNCTIONS.keys(),
};
