import { basename } from "node:path/posix";
import { append } from "../../text/maps.ts";
import type { Survey } from "../survey.ts";
import type { Draft, DraftedProject, Entry, Remark } from "./draft.ts";
import { type RootFacts, rootFacts } from "./root-facts.ts";
import { type StageFile, stageFilesOf } from "./stage-files.ts";

const STAGE_WORD =
  /(^|[_-])(dev(el(op(ment)?)?)?|test(ing)?|qa|uat|int(egration)?|stag(e|ing)|stg|(pre|non)?prod(uction)?|prd|live|sandbox|sbx|demo|perf|acc(eptance)?)\d*($|[_-])/i;
const STAGES_FOLDER = /(^|\/)(env(ironment)?s?|stages|workspaces)\//;
/** These name their workspaces themselves, or have none. */
const NO_FREE_WORKSPACES = new Set(["cloud", "remote", "http"]);

type Shared = Pick<Required<Entry>, "backend_config" | "var_files">;
type RootDraft = Pick<Draft, "projects" | "remarks">;

/** The plain roots that the search found, with one project for each stage that has a var file or a backend file. */
export function draftFromFiles(found: Survey): Draft {
  const dirs = found.impact.units.flatMap(({ unit }) => (unit.kind === "plain" ? unit.dir : [])).sort();
  const drafts = dirs.map((dir) => draftRoot(rootFacts(found.inventory.tree, dir), found));
  return {
    projects: drafts.flatMap(({ projects }) => projects),
    remarks: drafts.flatMap(({ remarks }) => remarks),
    excluded: [],
    pinFiles: {},
  };
}

function draftRoot(root: RootFacts, found: Survey): RootDraft {
  const files = stageFilesOf(root, found);
  const stages = byStage(files);
  const common = files.filter(({ folder, name }) => folder === "" && name === "");
  const shared = {
    // A block that locates a state by itself may be all that is used, whatever lies beside it.
    backend_config: root.address([]) === undefined ? pathsOf(common, "backend") : [],
    var_files: pathsOf(common, "variables"),
  };
  const hasBackendFiles = [...stages.values()].some((own) => pathsOf(own, "backend").length > 0);
  const isStaged = hasBackendFiles || (stages.size > 1 && !NO_FREE_WORKSPACES.has(root.backend ?? ""));
  const { projects, remarks } = isStaged ? draftStages(root, stages, shared) : draftWhole(root, files, shared);
  const listed = projects.flatMap(({ entry, offered }) => [entry.backend_config, entry.var_files, offered].flat());
  const unlisted = files
    .filter(({ path }) => !listed.includes(path))
    .map(({ path }) => ({ what: `${path} is in no entry`, advice: "Add it to those that need it." }));
  return { projects, remarks: [...remarks, ...unlisted].map((remark) => ({ ...remark, label: root.dir })) };
}

/** Of its var files, only one that is kept elsewhere under the root's own name is surely meant for it. */
function draftWhole({ dir }: RootFacts, files: readonly StageFile[], shared: Shared): RootDraft {
  const var_files = shared.var_files.filter((path) => path.startsWith("../") && path.includes(basename(dir)));
  const entry = { dir, var_files, backend_config: shared.backend_config.length === 1 ? shared.backend_config : [] };
  const offered = pathsOf(files, "variables").filter((path) => !var_files.includes(path));
  return { projects: [{ entry, offered }], remarks: var_files.length > 0 ? [FILES_ARE_GUESSED] : [] };
}

function draftStages(root: RootFacts, stages: ReadonlyMap<string, readonly StageFile[]>, shared: Shared): RootDraft {
  const { dir } = root;
  const backends = [...stages.values()].map((own) => pathsOf(own, "backend"));
  const hasBackendFiles = backends.some((own) => own.length > 0);
  const addresses = backends.map((own) => own.length > 0 && root.address([...shared.backend_config, ...own]));
  const projects = [...stages].map(([stage, own], at): DraftedProject => {
    const sharesState = addresses.some((address, other) => address && other !== at && address === addresses[at]);
    const entry = {
      dir,
      label: dir === "." ? stage : `${dir}:${stage}`,
      workspace: !hasBackendFiles || (sharesState && root.readsWorkspace) ? stage : undefined,
      backend_config: [...shared.backend_config, ...pathsOf(own, "backend")],
      var_files: [...shared.var_files, ...pathsOf(own, "variables")],
    };
    if (entry.workspace !== undefined) return { entry };
    if (sharesState) return { entry, heldBecause: "its backend file names the same state as another stage's" };
    return { entry, heldBecause: backends[at]?.length ? undefined : "it has no backend file, as other stages do" };
  });
  const hasWorkspaces = projects.some(({ entry }) => entry.workspace !== undefined);
  return { projects, remarks: [hasWorkspaces ? WORKSPACES_ARE_GUESSED : FILES_ARE_GUESSED] };
}

const WORKSPACES_ARE_GUESSED: Remark = {
  what: "Each stage is taken to be the workspace of its name",
  advice: 'Compare with "terraform workspace list". If the stages differ by backend key, use backend_config instead.',
};
const FILES_ARE_GUESSED: Remark = {
  what: "Var files and backend files were matched by their names",
  advice: "Check that each is in use, in the default workspace.",
};

const pathsOf = (files: readonly StageFile[], kind: StageFile["kind"]): string[] =>
  files.filter((file) => file.kind === kind).map(({ path }) => path);

/** Files that set the same variable are alternatives, and so for different stages. Others add to each other. */
function byStage(files: readonly StageFile[]): Map<string, StageFile[]> {
  const fullName = ({ folder, name }: StageFile): string => [folder, name].filter(Boolean).join("-");
  const named = files.filter((file) => fullName(file) !== "");
  const withBackend = new Set(named.filter(({ kind }) => kind === "backend").map(fullName));
  const hasRival = (file: StageFile, among: readonly StageFile[]): boolean =>
    among.some(
      (other) => other !== file && other.kind === file.kind && other.names.some((it) => file.names.includes(it)),
    );

  const stages = new Map<string, StageFile[]>();
  for (const file of named.toSorted((a, b) => Number(a.name !== "") - Number(b.name !== ""))) {
    const beside = named.filter(({ folder, name }) => folder === file.folder && name !== "");
    const standsAlone = withBackend.has(fullName(file)) || STAGE_WORD.test(file.name) || hasRival(file, beside);
    const stage = file.folder === "" || standsAlone ? fullName(file) : file.folder;
    if (withBackend.has(stage) || STAGE_WORD.test(stage) || STAGES_FOLDER.test(file.path) || hasRival(file, named)) {
      append(stages, stage, file);
    }
  }
  return new Map([...stages].sort(([a], [b]) => (a < b ? -1 : 1)));
}
