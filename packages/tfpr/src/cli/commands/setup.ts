import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parseEngine, WORKFLOWS_FOLDER, withEngine } from "@tf-pr-ops/core/adoption/callers";
import { describeUnits } from "@tf-pr-ops/core/adoption/check-units";
import { atlantisFileIn } from "@tf-pr-ops/core/adoption/draft/atlantis/file";
import { draftProjects } from "@tf-pr-ops/core/adoption/draft-projects";
import { nextSteps } from "@tf-pr-ops/core/adoption/next-steps";
import { survey } from "@tf-pr-ops/core/adoption/survey";
import { examine } from "../../adoption/examine.ts";
import { lookUpEngine } from "../../adoption/look-up-engine.ts";
import { shippedCallers } from "../../adoption/shipped-callers.ts";
import { withCatalogs, workingTree } from "../../adoption/working-tree.ts";
import { defineCommand } from "../command.ts";

type FileAction = "wrote" | "replaced" | "unchanged" | "kept";

export const command = defineCommand({
  usage: "--engine OWNER/REPO@REF [--force]",
  examples: ["tfpr setup --engine acme/tf-pr-ops@v0.2.0", "tfpr setup --engine acme/tf-pr-ops@v0.3.0 --force"],
  flags: {
    engine: { type: "string", help: "The repository that holds tf-pr-ops, and its tag or commit" },
    force: { type: "boolean", help: "Replace callers that differ. projects.yml is never replaced" },
  },
  async run({ flags, cwd, env, print }) {
    const engine = parseEngine(flags.engine ?? "");
    if (!engine) {
      const fault = flags.engine === undefined ? "--engine is missing" : `"${flags.engine}" is not an engine`;
      throw new Error(`${fault}. Name your copy of tf-pr-ops as OWNER/REPO@REF, as in --engine acme/tf-pr-ops@v0.2.0.`);
    }
    const tree = await withCatalogs(workingTree(cwd), env);
    const found = survey(tree, env);
    const projectsFile = found.inventory.projects.name;
    // Before anything is written, since a broken atlantis.yaml stops it.
    const draft = tree.kind(join(tree.root, projectsFile)) ? undefined : draftProjects(found);
    print(`Found ${describeUnits(found)} in ${tree.root}.\n`);

    const named = lookUpEngine(engine, env);
    const commit = named.kind === "tag" ? named.commit : undefined;
    if (commit) print(`The tag ${engine.ref} is the commit ${commit}, which the callers name.\n`);
    for (const { name, text } of shippedCallers().map((caller) => withEngine(caller, engine, commit))) {
      const action = place(join(tree.root, WORKFLOWS_FOLDER, name), text, flags.force);
      const remark = action === "kept" ? " (it exists and differs; --force replaces it)" : "";
      print(`  ${action.padEnd(10)}${WORKFLOWS_FOLDER}/${name}${remark}`);
    }
    if (!draft) print(`  ${"kept".padEnd(10)}${projectsFile}`);
    for (const [path, text] of Object.entries(draft?.files ?? {})) {
      print(`  ${place(join(tree.root, path), text, false).padEnd(10)}${path}`);
    }
    if (draft && draft.report.length > 0) print(`\n${draft.report.join("\n")}`);
    const unread = !draft && atlantisFileIn(tree);
    if (unread) print(`\n${unread} was not read. To have it converted, delete ${projectsFile} and run this again.`);

    const { configuration, callers, pins } = examine({ ...workingTree(cwd), catalogs: tree.catalogs }, env, (called) =>
      isDeepStrictEqual(called, engine) ? named : lookUpEngine(called, env),
    );
    const fixes = [...configuration, ...callers, ...pins].flatMap((it) =>
      "fix" in it ? `${it.summary}\n${it.fix}` : [],
    );
    print("\nWhat remains:");
    for (const [index, step] of nextSteps({ engine, found, fixes }).entries()) {
      print(`${String(index + 1).padStart(3)}. ${step.replaceAll("\n", "\n     ")}`);
    }
    return 0;
  },
});

/** Never writes through a symlink, which could lead anywhere. */
function place(path: string, text: string, replace: boolean): FileAction {
  try {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (existing?.isFile() && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text) return "unchanged";
    if (existing && !replace) return "kept";
    if (existing) rmSync(path);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return existing ? "replaced" : "wrote";
  } catch (error) {
    const reason = error instanceof Error && "code" in error ? error.code : error;
    throw new Error(`Cannot write ${path} (${reason}). Check that its folder is writable and nothing is in its way.`);
  }
}
