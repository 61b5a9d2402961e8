import { existsSync, readdirSync, rmSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import type { Rendered } from "@tf-pr-ops/core/terragrunt/fallback/rendered";
import { extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import type { RunContext } from "../execution/context.ts";
import { filesToCopy } from "../execution/copy-list.ts";
import { digest } from "../execution/digest.ts";
import { clearDirectory } from "../execution/file-sync.ts";
import { forgetRemoteModules } from "../execution/installed-modules.ts";
import { layoutOf } from "../execution/layout.ts";
import { packageId } from "./fetched-code.ts";

/** Where Terragrunt keeps a unit's working copies, one folder for each source. */
function copiesOf({ settings }: RunContext, directory: string, { downloadDir }: Rendered): string {
  return join(settings.downloadDir ?? resolve(directory, downloadDir || ".terragrunt-cache"), digest(directory));
}

/** Terragrunt never fetches a source again, so what an earlier run left goes. A state file stays. */
export function discardEarlierCopy(context: RunContext, directory: string, rendered: Rendered): void {
  const copies = copiesOf(context, directory, rendered);
  if (!context.fetchesAfresh(copies)) return;
  const names = existsSync(copies) ? readdirSync(copies, { recursive: true, encoding: "utf8" }) : [];
  if (names.some((name) => name.endsWith(".tfstate") && !name.includes(".terraform/"))) clearDirectory(copies);
  else rmSync(copies, { recursive: true, force: true });
  const { TF_DATA_DIR } = { ...context.options.env, ...extraEnvironment(rendered.extraArguments, "plan") };
  if (TF_DATA_DIR && isAbsolute(TF_DATA_DIR)) forgetRemoteModules(TF_DATA_DIR);
}

/** What the unit's source resolved to, if it is remote. `until` is when `init` began in `workingDir`. */
export async function fetchedSource(
  context: RunContext,
  directory: string,
  rendered: Rendered,
  { workingDir, until }: { readonly workingDir: string; readonly until: number },
): Promise<string | undefined> {
  const { source, downloadDir, generatedPaths } = rendered;
  const layout = layoutOf({ directory, source, downloadDir, named: false }, context.settings);
  if ("root" in layout && layout.source.kind === "local") return undefined;
  const copies = copiesOf(context, directory, rendered);
  const [name = ".."] = relative(copies, workingDir).split("/");
  const root = name === ".." ? workingDir : join(copies, name);
  const own = filesToCopy(directory, { include: ["*"], exclude: [], skip: resolve(copies, "..") }).keys();
  const except = new Set([...own, ...generatedPaths].map((path) => resolve(workingDir, path)));
  const id = context.packageIds.get(root) ?? packageId(context, root, { until, except });
  context.packageIds.set(root, id);
  return id;
}
