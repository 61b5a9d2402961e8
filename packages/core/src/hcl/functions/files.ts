import { Buffer } from "node:buffer";
import path from "node:path/posix";
import { getOrAdd } from "../../text/maps.ts";
import { folderOf } from "../../text/paths.ts";
import { RecordingTree } from "../../tree/recording-tree.ts";
import { referencesOf } from "../ast.ts";
import { formatLocation, HclError, ValueError } from "../diagnostics.ts";
import { evaluate } from "../evaluate.ts";
import { LIMITS, limitError } from "../limits.ts";
import { parseTemplate } from "../parser.ts";
import { type Call, type HclFunction, type Namespace, namespace } from "../scope.ts";
import { isSymbol, memberOf } from "../symbols.ts";
import { withoutByteOrderMark } from "../syntax/source.ts";
import { derived } from "../unknowns.ts";
import { isUnknown, normalized, set, unknown, type Value } from "../values.ts";
import { isIdentifier } from "../write.ts";
import { type FunctionSet, fn, mapping, possiblyUnknown, text } from "./define.ts";
import { decodeUtf8 } from "./encodings.ts";
import { glob } from "./glob.ts";
import { DIGESTS } from "./hashes.ts";
import { coveredPath, expandHome, readsPath, reportUnknownRead } from "./paths.ts";

/** A function of a path that runs only where the tree may look. */
function ofPath(run: (file: string, call: Call) => Value): HclFunction {
  return readsPath(
    fn([text], ([written], call) => {
      const file = coveredPath(written, call);
      return isUnknown(file) ? file : run(file, call);
    }),
  );
}

function readBytes(file: string, { scope }: Call): Uint8Array {
  const bytes = scope.host.tree.read(file);
  if (bytes === undefined)
    throw new ValueError(
      `there is no file at ${file}`,
      `Create it, or correct the path. Relative paths start at ${scope.directory}.`,
    );
  if (bytes.length > LIMITS.fileBytes) throw limitError(`the size in bytes of ${file}`, LIMITS.fileBytes);
  return bytes;
}

/** Thousands of units may read one large file. */
const texts = new WeakMap<Uint8Array, string>();

function readText(file: string, call: Call): string {
  const bytes = readBytes(file, call);
  return getOrAdd(texts, bytes, () => decodeUtf8(bytes, "Save it as UTF-8, or use filebase64()."));
}

function templateVariables(given: Value): Namespace {
  if (isUnknown(given)) {
    const get = (name: string): Value => (isSymbol(given) ? memberOf(given, name) : derived(given));
    return { kind: "namespace", get, names: () => [] };
  }
  const { entries } = mapping.read(given);
  const invalid = [...entries.keys()].find((name) => !isIdentifier(name));
  if (invalid !== undefined)
    throw new ValueError(`"${invalid}" cannot name a variable`, "Use letters, digits and underscores.");
  return namespace(Object.fromEntries(entries));
}

function renderTemplate(written: string, variables: Value, call: Call): Value {
  const file = coveredPath(written, call);
  if (isUnknown(file)) return file;
  const template = parseTemplate({ path: file, text: withoutByteOrderMark(readText(file, call)) });
  const scope = { ...call.scope, variables: templateVariables(variables) };
  // A missing variable is an error even where it would go unused.
  for (const {
    path: [name = ""],
    range,
  } of referencesOf(template)) {
    if (scope.variables.get(name, range) === undefined) {
      throw new HclError({
        range,
        summary: `The template needs "${name}"`,
        fix: `Add it to the second argument at ${formatLocation(call.range)}.`,
      });
    }
  }
  return evaluate(template, scope);
}

function fileSet(folder: Value, pattern: Value, call: Call): Value {
  if (isUnknown(folder)) {
    reportUnknownRead(folder.prefix, call);
    return derived(folder);
  }
  const directory = coveredPath(text.read(folder), call);
  if (isUnknown(directory)) return directory;
  if (isUnknown(pattern)) {
    reportUnknownRead(`${directory}/${pattern.prefix.replace(/[*?[{].*/s, "")}`, call);
    return derived(pattern);
  }
  const { tree } = call.scope.host;
  // The pattern is recorded, not the folders listed for it, so that a file that does not match changes nothing.
  const files = glob(tree instanceof RecordingTree ? tree.unrecorded : tree, directory, text.read(pattern));
  if (tree instanceof RecordingTree) tree.noteGlob(directory, text.read(pattern));
  if (files === undefined) return unknown("files outside the repository", call.range);
  return set(
    files.map((file) => normalized(path.relative(directory, file))),
    "string",
  );
}

function clean(written: string): string {
  return path.normalize(written).replace(/(?<=.)\/$/, "");
}

export const FILE_FUNCTIONS: FunctionSet = {
  ...Object.fromEntries(
    DIGESTS.map(([name, hash]) => [`file${name}`, ofPath((file, call) => hash(readBytes(file, call)))]),
  ),
  abspath: fn([text], ([written], { scope }) =>
    path.resolve(scope.host.system?.workingDirectory ?? scope.directory, written),
  ),
  basename: fn([text], ([written]) => path.basename(written) || (written === "" ? "." : "/")),
  dirname: fn([text], ([written]) => clean(folderOf(written))),
  file: ofPath(readText),
  filebase64: ofPath((file, call) => Buffer.from(readBytes(file, call)).toString("base64")),
  fileexists: ofPath((file, { scope }) => {
    const kind = scope.host.tree.kind(file);
    if (kind === "directory") throw new ValueError(`${file} is a folder`, "Name a file inside it.");
    return kind === "file";
  }),
  fileset: fn([possiblyUnknown, possiblyUnknown], ([folder, pattern], call) => fileSet(folder, pattern, call)),
  pathexpand: fn([text], ([written], call) => expandHome(written, call)),
  templatefile: readsPath(
    fn([text, possiblyUnknown], ([written, variables], call) => renderTemplate(written, variables, call)),
  ),
};
