export const id = 437;
export const ids = [437];
export const modules = {

/***/ 3437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ setup_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(7125);
// EXTERNAL MODULE: ./packages/core/src/adoption/check-units.ts
var check_units = __webpack_require__(27);
// EXTERNAL MODULE: ./packages/core/src/adoption/draft-projects.ts
var draft_projects = __webpack_require__(4449);
// EXTERNAL MODULE: ./packages/core/src/report/checks.ts + 12 modules
var checks = __webpack_require__(2346);
;// CONCATENATED MODULE: ./packages/core/src/adoption/next-steps.ts

/** What only a person can do after `tfpr setup`, in an order that never leaves the apply identity open. */
function nextSteps({ engine, fixes }) {
    const manual = `https://github.com/${engine.repository}/blob/${engine.ref}`;
    return [
        ...fixes,
        "In Settings > Environments, create plan, and create apply restricted to the default branch.\n" +
            "That restriction is what keeps unapproved code from the apply identity.",
        "Give plan and apply separate cloud identities. For Azure, examples/azure-bootstrap creates them and prints\n" +
            "the repository variables: TFPR_PLAN_CLIENT_ID, TFPR_APPLY_CLIENT_ID, AZURE_TENANT_ID,\n" +
            `AZURE_SUBSCRIPTION_ID and BACKEND_AZURE_STORAGE_ACCOUNT_NAME. For other clouds:\n${manual}/docs/tools-and-credentials.md`,
        "Commit these files and merge them: comment commands run from the default branch.\n" +
            `Locks need no set-up: without an Azure account, they are kept in a git ref of this repository.\n${manual}/docs/ledger.md`,
        `In Settings > Rules, require an approving review, dismiss stale approvals, and require the check\n"${checks/* GATE_NAME */.m}".`,
        "Check it all: GH_TOKEN=$(gh auth token) tfpr doctor",
    ];
}

// EXTERNAL MODULE: ./packages/core/src/adoption/survey.ts
var survey = __webpack_require__(7015);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/examine.ts + 4 modules
var examine = __webpack_require__(9010);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/shipped-callers.ts
var shipped_callers = __webpack_require__(7826);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/working-tree.ts
var working_tree = __webpack_require__(3676);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(3835);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/setup.ts











const setup_command = (0,command/* defineCommand */.N)({
    usage: "--engine OWNER/REPO@REF [--force]",
    examples: ["tfpr setup --engine acme/tf-pr-ops@v0.1.0", "tfpr setup --engine acme/tf-pr-ops@v0.2.0 --force"],
    flags: {
        engine: { type: "string", help: "The repository that holds tf-pr-ops, and its tag or commit" },
        force: { type: "boolean", help: "Replace callers that differ. projects.yml is never replaced" },
    },
    run({ flags, cwd, env, print }) {
        const engine = (0,adoption_callers/* parseEngine */.s4)(flags.engine ?? "");
        if (!engine) {
            const fault = flags.engine === undefined ? "--engine is missing" : `"${flags.engine}" is not an engine`;
            throw new Error(`${fault}. Name your copy of tf-pr-ops as OWNER/REPO@REF, as in --engine acme/tf-pr-ops@v0.1.0.`);
        }
        const tree = (0,working_tree/* workingTree */.c)(cwd);
        const found = (0,survey/* survey */.Fr)(tree, env);
        print(`Found ${(0,check_units/* describeUnits */.LK)(found)} in ${tree.root}.\n`);
        for (const { name, text } of (0,shipped_callers/* shippedCallers */.w)().map((caller) => (0,adoption_callers/* withEngine */.f)(caller, engine))) {
            const action = place((0,external_node_path_.join)(tree.root, adoption_callers/* WORKFLOWS_FOLDER */.o8, name), text, flags.force);
            const remark = action === "kept" ? " (it exists and differs; --force replaces it)" : "";
            print(`  ${action.padEnd(10)}${adoption_callers/* WORKFLOWS_FOLDER */.o8}/${name}${remark}`);
        }
        const { name } = found.inventory.projects;
        print(`  ${place((0,external_node_path_.join)(tree.root, name), (0,draft_projects/* draftProjects */.U)(found), false).padEnd(10)}${name}`);
        const { configuration, callers, pins } = (0,examine/* examine */.s)((0,working_tree/* workingTree */.c)(cwd), env);
        const fixes = [...configuration, ...callers, ...pins].flatMap((it) => "fix" in it ? `${it.summary}\n${it.fix}` : []);
        print("\nWhat remains:");
        for (const [index, step] of nextSteps({ engine, fixes }).entries()) {
            print(`${String(index + 1).padStart(3)}. ${step.replaceAll("\n", "\n     ")}`);
        }
        return 0;
    },
});
/** Never writes through a symlink, which could lead anywhere. */
function place(path, text, replace) {
    try {
        const existing = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (existing?.isFile() && (0,external_node_fs_.readFileSync)(path, "utf8").replaceAll("\r\n", "\n") === text)
            return "unchanged";
        if (existing && !replace)
            return "kept";
        if (existing)
            (0,external_node_fs_.rmSync)(path);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx" });
        return existing ? "replaced" : "wrote";
    }
    catch (error) {
        const reason = error instanceof Error && "code" in error ? error.code : error;
        throw new Error(`Cannot write ${path} (${reason}). Check that its folder is writable and nothing is in its way.`);
    }
}


/***/ })

};
