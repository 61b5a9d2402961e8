import { basename, dirname, relative, resolve } from "node:path/posix";
import { isCodeFile, parseSettingsFile } from "../../terraform/module-files.ts";
import { append, getOrAdd } from "../../text/maps.ts";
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

const ownersBySurvey = new WeakMap<Survey, Map<string | undefined, string[]>>();

/** The files that may hold settings, by the nearest unit's directory. Those beside no code and in no unit have none. */
function settingsByOwner(found: Survey): ReadonlyMap<string | undefined, readonly string[]> {
  return getOrAdd(ownersBySurvey, found, () => {
    const directories = new Set([...found.inventory.units.values()].map(({ ref }) => ref.dir));
    const withCode = new Set(found.files.filter(isCodeFile).map(dirname));
    const ownerOf = (path: string): string | undefined =>
      directories.has(path) ? path : path === "." ? undefined : ownerOf(dirname(path));
    const owned = new Map<string | undefined, string[]>();
    for (const path of found.files.filter((file) => SETTINGS_FILE.test(file))) {
      const owner = ownerOf(path);
      if (owner !== undefined || !withCode.has(dirname(path))) append(owned, owner, path);
    }
    return owned;
  });
}

/** The files of settings in or below a unit's directory that the tools do not load by themselves, from there. */
export function ownFiles(dir: string, found: Survey): string[] {
  return (settingsByOwner(found).get(dir) ?? [])
    .map((path) => (dir === "." ? path : path.slice(dir.length + 1)))
    .filter((path) => path.includes("/") || !AUTOMATIC_VAR_FILES.some((automatic) => automatic.test(path)));
}

export function stageFilesOf(root: RootFacts, found: Survey): StageFile[] {
  const { tree } = found.inventory;
  const paths = [...ownFiles(root.dir, found), ...strayFiles(root.dir, found)];
  return paths
    .filter((path) => !NEVER_LOADED.test(path))
    .flatMap((path) => {
      const place = resolve(absolute(tree, root.dir), path);
      const body = parseSettingsFile(place, tree.read(place) ?? "");
      const names = [...(body?.attributes.keys() ?? [])];
      // A file of blocks alone is another program's, such as Terragrunt's.
      const kind = body && (names.length > 0 || body.blocks.length === 0) && kindOf(path, names, root);
      if (!kind) return [];
      const own = path.startsWith("../") ? basename(root.dir) : "";
      const [folder = "", name = ""] = [dirname(path), basename(path)].map((part) => telling(part, own));
      return { path, kind, names, folder, name: name === folder || SHARED.test(name) ? "" : name };
    });
}

/** Files that no unit reads are a root's when it is the only unit, or when their path holds its name. */
function strayFiles(dir: string, found: Survey): string[] {
  const { impact } = found;
  const strays = settingsByOwner(found).get(undefined) ?? [];
  const isNamed = (path: string): boolean =>
    path.includes(basename(dir)) && relative(sharedFolder(dir, path), `/${path}`).split(/[/.]/).includes(basename(dir));
  const hasNamesake = impact.units.some(({ unit }) => unit.dir !== dir && basename(unit.dir) === basename(dir));
  const named = hasNamesake ? [] : strays.filter(isNamed);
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
