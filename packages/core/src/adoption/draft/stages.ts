import { append } from "../../text/maps.ts";
import type { Survey } from "../survey.ts";
import type { Draft, DraftedProject, Remark } from "./draft.ts";
import { type RootFacts, rootFacts } from "./root-facts.ts";
import { ownFiles, type StageFile, stageFilesOf, VAR_FILE } from "./stage-files.ts";

const STAGE_WORD =
  /(^|[_-])(dev(el(op(ment)?)?)?|test(ing)?|qa|uat|int(egration)?|stag(e|ing)|stg|(pre|non)?prod(uction)?|prd|live|sandbox|sbx|demo|perf|acc(eptance)?)\d*($|[_-])/i;
const STAGES_FOLDER = /(^|\/)(env(ironment)?s?|stages|workspaces)\//;
/** These name their workspaces themselves, or have none. */
const NO_FREE_WORKSPACES = new Set(["cloud", "remote", "http"]);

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
  const { dir } = root;
  const files = stageFilesOf(root, found);
  const stages = byStage(files);
  const shared = files.filter(({ folder, name }) => folder === "" && name === "");
  // A block that locates a state by itself may be all that is used, whatever lies beside it.
  const sharedBackend = root.address([]) === undefined ? pathsOf(shared, "backend") : [];
  const hasBackendFiles = [...stages.values()].some((own) => pathsOf(own, "backend").length > 0);
  if (!hasBackendFiles && (stages.size < 2 || NO_FREE_WORKSPACES.has(root.backend ?? ""))) {
    const entry = { dir, backend_config: sharedBackend.length === 1 ? sharedBackend : [] };
    return { projects: [{ entry, offered: ownFiles(dir, VAR_FILE, found).filter(isVariablesIn(files)) }], remarks: [] };
  }

  const entries = [...stages].map(([stage, own]) => ({
    stage,
    lacksBackendFile: hasBackendFiles && pathsOf(own, "backend").length === 0,
    backend_config: [...sharedBackend, ...pathsOf(own, "backend")],
    var_files: [...pathsOf(shared, "variables"), ...pathsOf(own, "variables")],
  }));
  const addresses = entries.map((it) => (it.lacksBackendFile ? undefined : root.address(it.backend_config)));
  const needsWorkspace = addresses.map(
    (address) => !hasBackendFiles || (address !== undefined && addresses.filter((it) => it === address).length > 1),
  );
  const projects = entries.map(
    ({ stage, lacksBackendFile, ...lists }, at): DraftedProject => ({
      entry: {
        dir,
        label: dir === "." ? stage : `${dir}:${stage}`,
        workspace: needsWorkspace[at] ? stage : undefined,
        ...lists,
      },
      heldBecause: lacksBackendFile ? "it has no backend file, as the other stages do" : undefined,
    }),
  );
  const listed = new Set(entries.flatMap((it) => [...it.backend_config, ...it.var_files]));
  const unlisted = files.filter(({ path }) => !listed.has(path)).map(({ path }) => path);
  const remarks: Remark[] = [
    needsWorkspace.includes(true) ? WORKSPACES_ARE_GUESSED : BACKENDS_ARE_GUESSED,
    ...unlisted.map((path) => ({ what: `${path} is in no stage`, advice: "Add it to those that need it." })),
  ];
  return { projects, remarks: remarks.map((remark) => ({ ...remark, label: dir })) };
}

const WORKSPACES_ARE_GUESSED: Remark = {
  what: "Each stage is taken to be the workspace of its name",
  advice: 'Compare with "terraform workspace list". If the stages differ by backend key, use backend_config instead.',
};
const BACKENDS_ARE_GUESSED: Remark = {
  what: "Stages were told from the names of var files and backend files",
  advice: "Check that each is in use, in the default workspace.",
};

const pathsOf = (files: readonly StageFile[], kind: StageFile["kind"]): string[] =>
  files.filter((file) => file.kind === kind).map(({ path }) => path);

const isVariablesIn = (files: readonly StageFile[]) => (path: string) => !pathsOf(files, "backend").includes(path);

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
