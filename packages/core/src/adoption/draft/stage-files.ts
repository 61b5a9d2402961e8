import { basename, dirname, relative } from "node:path/posix";
import { parseSettingsFile } from "../../terraform/module-files.ts";
import { absolute } from "../../tree/repository-paths.ts";
import { AUTOMATIC_VAR_FILES } from "../../units/unit-definition.ts";
import type { Survey } from "../survey.ts";
import type { RootFacts } from "./root-facts.ts";

export const VAR_FILE = /\.tfvars(\.json)?$/;
const SETTINGS_FILE = /\.(tfvars(\.json)?|tfbackend|backend|hcl|conf|config|cfg)$/;
const NEVER_LOADED = /(^|[/._-])(examples?|samples?|templates?|fixtures|tests|lock|tftest)([/._-]|$)/i;
const LOCATES_STATE =
  /^(bucket|key|prefix|path|address|storage_account_name|container_name|conn_str|schema_name|secret_suffix|workspace_(dir|key_prefix))$/;
/** Words in a path that say what a file is, and not which stage it is for. */
const GENERIC =
  /^(env(ironment)?s?|stages|workspaces?|(tf)?vars|variables|inputs|values|params|(tf)?backends?|remote|(tf)?state|conf(ig(uration)?)?s?|cfg|hcl|json|auto|terraform|tofu|tf|s3|gcs|azurerm|)$/i;
const SHARED = /^(common|globals?|shared|defaults|base|all)$/i;

/** A var file or a backend file that the tools do not load by themselves. */
export interface StageFile {
  /** From the root module's directory. */
  readonly path: string;
  readonly kind: "variables" | "backend";
  /** The names that it sets. */
  readonly names: readonly string[];
  /** What is left of its folder and of its own name without the generic words: `prod` for `env/prod`. */
  readonly folder: string;
  readonly name: string;
}

/** The files in or below a unit's directory, short of other units, from that directory. */
export function ownFiles(dir: string, pattern: RegExp, { files, inventory }: Survey): string[] {
  const directories = new Set([dir, ...[...inventory.units.values()].map(({ ref }) => ref.dir)]);
  const ownerOf = (path: string): string => (directories.has(path) || path === "." ? path : ownerOf(dirname(path)));
  return files
    .filter((path) => pattern.test(path) && ownerOf(path) === dir)
    .map((path) => (dir === "." ? path : path.slice(dir.length + 1)))
    .filter((path) => path.includes("/") || !AUTOMATIC_VAR_FILES.some((automatic) => automatic.test(path)));
}

export function stageFilesOf(root: RootFacts, found: Survey): StageFile[] {
  const { tree } = found.inventory;
  const paths = [...ownFiles(root.dir, SETTINGS_FILE, found), ...strayFiles(root.dir, found)];
  return paths
    .filter((path) => !NEVER_LOADED.test(path))
    .flatMap((path) => {
      const place = `/${relative("/", `${absolute(tree, root.dir)}/${path}`)}`;
      const body = parseSettingsFile(place, tree.read(place) ?? "");
      const names = [...(body?.attributes.keys() ?? [])];
      const kind = body && kindOf(path, names, root);
      if (!kind) return [];
      const own = path.startsWith("../") ? basename(root.dir) : "";
      const [folder = "", name = ""] = [dirname(path), basename(path)].map((part) => telling(part, own));
      return { path, kind, names, folder, name: name === folder || SHARED.test(name) ? "" : name };
    });
}

/** Files that no unit reads are a root's when it is the only unit, or when their path holds its name. */
function strayFiles(dir: string, { files, impact, inventory }: Survey): string[] {
  const isOwned = (path: string): boolean =>
    [...inventory.units.values()].some(({ ref }) => ref.dir === "." || path.startsWith(`${ref.dir}/`));
  const hasCode = new Set(files.filter((path) => /\.(tf|tofu)$/.test(path)).map(dirname));
  const strays = files.filter((path) => SETTINGS_FILE.test(path) && !hasCode.has(dirname(path)) && !isOwned(path));
  const isNamed = (path: string): boolean => path.split(/[/.]/).includes(basename(dir));
  const hasNamesake = impact.units.some(({ unit }) => unit.dir !== dir && basename(unit.dir) === basename(dir));
  const named = hasNamesake ? [] : strays.filter((path) => isNamed(relative(sharedFolder(dir, path), `/${path}`)));
  const folders = new Set(named.map(dirname));
  const isShared = (path: string): boolean => folders.has(dirname(path)) && SHARED.test(telling(basename(path), ""));
  const chosen = impact.units.length === 1 ? strays : [...strays.filter(isShared), ...named];
  return [...new Set(chosen)].map((path) => relative(`/${dir}`, `/${path}`));
}

function sharedFolder(dir: string, path: string): string {
  return dir === "." ? "/" : path.startsWith(`${dir}/`) ? `/${dir}` : sharedFolder(dirname(dir), path);
}

function kindOf(path: string, names: readonly string[], { variables }: RootFacts): StageFile["kind"] | undefined {
  const locating = names.filter((name) => LOCATES_STATE.test(name));
  const isCalledSo = /backend/i.test(path);
  if (!VAR_FILE.test(path)) return isCalledSo || locating.length > 0 ? "backend" : undefined;
  const isBackend = isCalledSo ? locating.length > 0 : locating.length > 0 && !names.some((it) => variables.has(it));
  return isBackend ? "backend" : "variables";
}

function telling(path: string, rootName: string): string {
  const parts = path
    .split(/[/.]/)
    .filter((part) => part !== rootName)
    .map((part) => {
      const words = part.split(/(?<=[_-])/).filter((word) => !GENERIC.test(word.replace(/[_-]$/, "")));
      return words.join("").replace(/[_-]$/, "");
    });
  return [...new Set(parts.filter((part) => part !== ""))].join("-");
}
