import type { HclError } from "../../hcl/diagnostics.ts";
import { isCodeFile } from "../../terraform/module-files.ts";
import type { CommandReader } from "../../terraform/scripts/commands.ts";
import type { Reads } from "../../tree/recording-tree.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import { Configuration } from "../eval/configuration.ts";
import { dependencyEdges, directoryAt } from "../eval/edges.ts";
import {
  addFault,
  collecting,
  type DiscoveryPass,
  Evaluation,
  type SharedContext,
  sameFault,
} from "../eval/evaluation.ts";
import { exclusionOf } from "../eval/exclusion.ts";
import { ANY_ENVIRONMENT_FUNCTIONS } from "../eval/functions/any-environment.ts";
import { FUNCTIONS } from "../eval/functions/table.ts";
import { A_PLAN, type Invocation } from "../eval/host.ts";
import { noteTerraformPaths } from "../eval/named-paths.ts";
import { partialCode } from "../eval/partial-template.ts";
import type { Section } from "../eval/section.ts";
import type { Exclusion, FallbackReason } from "../eval/unit-config.ts";
import { noteFallbackHooks, noteFallbackSettings } from "../fallback/triggers.ts";
import { ParseCache } from "../parse/parse-cache.ts";
import type { ParsedConfig } from "../parse/parse-config.ts";
import { STACK_READER } from "../stacks/reader.ts";
import { readsAlikeAnywhere } from "./environment-flow.ts";
import { type ModuleSource, moduleSourceOf } from "./module-source.ts";
import { type OutputReference, outputReferencesOf } from "./output-references.ts";
import { noteFileUrls, noteOtherEnvironments, noteUnmerged } from "./possible-reads.ts";
import { SharedIncludes } from "./shared-includes.ts";
import { type StateSettings, stateSettingsOf } from "./state-settings.ts";

interface GeneratedCode {
  readonly path: string;
  readonly contents: string;
  /** A file of that name stays as it is. */
  readonly keepsExisting: boolean;
}

/** What a unit reads and depends on, and its faults: all that a listing needs. All paths are absolute. */
export interface UnitOutline {
  readonly configPath: string;
  readonly directory: string;
  /** Directories, sorted. They need not exist. */
  readonly dependencies: readonly string[];
  /** The same edges as Terragrunt lists them: a path that names a configuration file is left so. */
  readonly dependencyPaths: readonly string[];
  /** Units whose outputs come in through `read_terragrunt_config` or an unmerged include. Terragrunt lists no edge. */
  readonly indirectDependencies: readonly string[];
  /** The dependencies of either kind whose outputs it reads. */
  readonly outputsRead: readonly string[];
  /** The files that sops decrypts. For a partly known path, the folder that it lies in, with a closing slash. */
  readonly decrypted: ReadonlySet<string>;
  readonly includes: readonly string[];
  /** Holds the configuration file, includes, var files and scripts, but not the module's files. */
  readonly reads: Pick<Reads, "files">;
  readonly source: ModuleSource;
  /** The directory of each local module that the source is, or may be in another environment. */
  readonly possibleModules: readonly string[];
  readonly varFiles: readonly string[];
  /** Set only when the condition is known to hold. */
  readonly exclusion: Exclusion | undefined;
  readonly fallbackReasons: readonly FallbackReason[];
  readonly errors: readonly HclError[];
}

/** What can be told of a unit without running anything. */
export interface DiscoveredUnit extends UnitOutline {
  readonly reads: Reads;
  /** Generated `.tf` files, which may call modules and read files too, with stand-ins for their unknown parts. */
  readonly generated: readonly GeneratedCode[];
  /** Undefined when a fault hides them. */
  readonly stateSettings: StateSettings | undefined;
  /** True also when it cannot be told. */
  readonly preventDestroy: boolean;
  /** Set for impact, when a job's variables may change what it reads: the further modules that its source may be. */
  readonly otherModules: readonly string[] | undefined;
  /** Set for impact, when it reads outputs and its own files tell which. */
  readonly outputReferences: readonly OutputReference[] | undefined;
}

/** Discovers the units of one tree, parsing each shared file once. It never throws for a fault in a configuration. */
export interface Discoverer {
  readonly tree: SourceTree;
  discover(configPath: string): DiscoveredUnit;
  outline(configPath: string): UnitOutline;
  /** The unit's files and blocks, to be evaluated as they are looked at. */
  open(configPath: string, pass?: DiscoveryPass): Configuration;
}

type Examined = UnitOutline & Pick<DiscoveredUnit, "reads">;

/**
 * Impact gives `commands`. A unit's reads then also hold what Terragrunt would not list: the files that its scripts
 * name, and those that it would read with other variables.
 */
export function createDiscoverer(
  tree: SourceTree,
  invocation: Partial<Invocation> = {},
  commands?: CommandReader,
): Discoverer {
  const parses = new ParseCache(tree);
  const sharedIncludes = new SharedIncludes();
  const sharedFor = (pass?: DiscoveryPass): SharedContext => ({
    tree,
    invocation: { ...A_PLAN, ...invocation },
    functions: pass === "any-environment" ? ANY_ENVIRONMENT_FUNCTIONS : FUNCTIONS,
    commands,
    stacks: STACK_READER,
    pass,
    parse: (path, schema) => parses.shared(path, schema),
    readConfigs: new Map(),
    searches: new Map(),
  });
  const contexts = {
    first: sharedFor(),
    "both-branches": sharedFor("both-branches"),
    "no-defaults": sharedFor("no-defaults"),
    "any-environment": sharedFor("any-environment"),
  };
  const open = (
    path: string,
    parsed: ParsedConfig | undefined,
    pass: DiscoveryPass | "first" = "first",
  ): Configuration => new Configuration(new Evaluation(contexts[pass], [path]), path, parsed);
  const examine = (
    path: string,
  ): { unit: Examined; configuration: Configuration; parsed: ParsedConfig | undefined } => {
    const examineAs = (parsed: ParsedConfig | undefined): ReturnType<typeof examine> => {
      const configuration = open(path, parsed);
      sharedIncludes.supply(configuration);
      return { unit: outlineOf(configuration, (pass) => open(path, parsed, pass)), configuration, parsed };
    };
    const twin = parses.ofSameText(path);
    const examined = examineAs(twin);
    const citesLocations = examined.unit.errors.length > 0 || examined.unit.fallbackReasons.length > 0;
    return citesLocations && twin?.body.file.path !== path ? examineAs(parses.exact(path)) : examined;
  };

  return {
    tree,
    discover(path) {
      const { unit, configuration, parsed } = examine(path);
      const { merged, evaluation, directory } = configuration;
      const bases = [directory, ...unit.possibleModules];
      if (commands) noteFileUrls(merged, bases, evaluation.tree, commands);
      const otherModules = (): string[] =>
        readsAlikeAnywhere(configuration)
          ? noteUnmerged(configuration, bases, evaluation.tree)
          : noteOtherEnvironments(open(path, parsed, "any-environment"), bases, evaluation.tree);
      return Object.assign(unit, {
        otherModules: commands && evaluation.environmentUses && otherModules(),
        outputReferences: commands && unit.outputsRead.length > 0 ? outputReferencesOf(configuration) : undefined,
        generated: generatedCode(merged),
        stateSettings: collecting([], () => stateSettingsOf(merged)),
        preventDestroy: collecting([], () => merged.value("prevent_destroy") ?? false) !== false,
      });
    },
    outline(path) {
      const { unit } = examine(path);
      // The paths that were only tried take more memory than all the rest.
      return { ...unit, reads: { files: unit.reads.files } };
    },
    open: (path, pass) => open(path, parses.exact(path), pass),
  };
}

function outlineOf(configuration: Configuration, open: (pass: DiscoveryPass) => Configuration): Examined {
  const { path: configPath, evaluation, merged, directory, includes } = configuration;
  const { tree, assumptions } = evaluation;
  const found = evaluateAndNoteReads(configuration);
  noteFallbackSettings(configuration);
  noteFallbackHooks(configuration);
  let { possibleModules } = found;
  let errors = [...configuration.faults];

  const runPass = (pass: DiscoveryPass): Configuration => {
    const other = open(pass);
    possibleModules = [...new Set([...possibleModules, ...evaluateAndNoteReads(other).possibleModules])];
    tree.replay(other.evaluation.tree);
    for (const path of other.evaluation.outputsRead) evaluation.outputsRead.add(path);
    for (const path of other.evaluation.decrypted) evaluation.decrypted.add(path);
    return other;
  };
  if (assumptions.decided) runPass("both-branches");
  if (assumptions.uses > 0 && errors.length > 0) {
    const noDefaults = runPass("no-defaults");
    if (noDefaults.isWhole())
      errors = errors.filter((error) => noDefaults.faults.some((fault) => sameFault(fault, error)));
  }

  const edgeFaults: HclError[] = [];
  const dependencyPaths = dependencyEdges(configuration, edgeFaults)
    .map(({ path }) => path)
    .sort();
  if (configuration.isWhole()) for (const fault of edgeFaults) addFault(errors, fault);
  const directoriesOf = (paths: readonly string[]): string[] =>
    paths.length === 0 ? [] : [...new Set(paths.map((path) => directoryAt(tree, path)))];
  const dependencies = directoriesOf(dependencyPaths);

  return {
    configPath,
    directory,
    dependencies,
    dependencyPaths,
    indirectDependencies: directoriesOf(
      [...evaluation.outputsRead].filter((path) => !dependencyPaths.includes(path)),
    ).filter((path) => path !== directory && !dependencies.includes(path)),
    outputsRead: directoriesOf([...evaluation.outputsRead]),
    decrypted: evaluation.decrypted,
    includes: includes.map(({ layer }) => layer.path),
    reads: tree,
    source: found.source,
    varFiles: found.varFiles,
    possibleModules,
    exclusion: collecting([], () => exclusionOf(merged)),
    fallbackReasons: evaluation.fallbackReasons,
    errors,
  };
}

/** Evaluates everything, which records the reads, and follows the paths that only the tool will open. */
function evaluateAndNoteReads(
  configuration: Configuration,
): Pick<UnitOutline, "source" | "possibleModules" | "varFiles"> {
  const { evaluation, merged, directory } = configuration;
  configuration.evaluateAll();
  const [terraform] = merged.blocks("terraform");
  const { source, possibleModules } = moduleSourceOf(
    collecting([], () => terraform?.value("source")),
    directory,
    evaluation.tree,
  );
  const varFiles =
    terraform && collecting([], () => noteTerraformPaths(evaluation, terraform, [directory, ...possibleModules]));
  return { source, possibleModules, varFiles: varFiles ?? [] };
}

function generatedCode(file: Section): GeneratedCode[] {
  const known = (block: Section): GeneratedCode[] => {
    const [path, contents] = [block.value("path"), partialCode(block, "contents")];
    const isCode = typeof path === "string" && isCodeFile(path) && block.value("disable") !== true;
    return isCode && typeof contents === "string"
      ? [{ path, contents, keepsExisting: block.value("if_exists") === "skip" }]
      : [];
  };
  return (collecting([], () => file.blocks("generate")) ?? []).flatMap(
    (block) => collecting([], () => known(block)) ?? [],
  );
}
