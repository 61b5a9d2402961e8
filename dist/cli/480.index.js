export const id = 480;
export const ids = [480];
export const modules = {

/***/ 4517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ isHidden),
/* harmony export */   s: () => (/* binding */ checkGitHub)
/* harmony export */ });
/* harmony import */ var _report_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2346);
/* harmony import */ var _text_plural_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9918);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6300);



const SWITCHES = ["TFPR_ALLOW_UNREVIEWED_APPLY", "TFPR_DISABLE_LOCKS", "TFPR_GATE_AS_STATUS", "TFPR_MINIMIZE_OUTDATED"];
function isHidden(value) {
    return typeof value === "object" && value !== null && "hidden" in value;
}
function notChecked(what, { hidden }) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`Could not check ${what}: ${hidden}.`, "Use the token of one of the repository's administrators.");
}
function isOn({ variables }, name) {
    return !isHidden(variables) && variables.values[name]?.trim().toLowerCase() === "true";
}
function checkGitHub(settings) {
    const checks = [checkGate, checkReviews, checkApplyEnvironment, checkPlanEnvironment, checkIdentities, checkSwitches];
    return checks.flatMap((check) => check(settings));
}
function shown({ protections }) {
    return protections.filter((protection) => !isHidden(protection));
}
function checkGate(settings) {
    const { defaultBranch, protections } = settings;
    if (shown(settings).some(({ checks }) => checks.includes(_report_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_NAME */ .m)))
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.ok)(`${defaultBranch} requires "${_report_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_NAME */ .m}".`);
    const hidden = protections.find(isHidden);
    if (hidden)
        return notChecked(`that ${defaultBranch} requires "${_report_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_NAME */ .m}"`, hidden);
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`${defaultBranch} does not require "${_report_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_NAME */ .m}", so a change can merge without being applied.`, "In Settings > Rules, require that status check.");
}
function checkReviews(settings) {
    const { defaultBranch, protections, apply } = settings;
    const approvals = Math.max(0, ...shown(settings).map((protection) => protection.approvals));
    const hidden = protections.find(isHidden);
    if (approvals === 0) {
        if (hidden)
            return [notChecked(`that ${defaultBranch} requires reviews`, hidden)];
        const fix = "In Settings > Rules, require a pull request with at least one approval.";
        if (shown(settings).some(({ requiresTeams }) => requiresTeams)) {
            const others = isOn(apply, "TFPR_ALLOW_UNREVIEWED_APPLY") ? "any writer can apply alone" : "/apply is refused";
            return [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`${defaultBranch} requires a review only for its teams' files. For others, ${others}.`, fix)];
        }
        return isOn(apply, "TFPR_ALLOW_UNREVIEWED_APPLY")
            ? [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("TFPR_ALLOW_UNREVIEWED_APPLY is on and no review is required, so any writer can apply alone.", fix)]
            : [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`${defaultBranch} requires no review, so every /apply is refused.`, fix)];
    }
    const required = (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.ok)(`${defaultBranch} requires ${(0,_text_plural_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(approvals, "approval")}.`);
    if (shown(settings).some(({ approvalCoversLastPush }) => approvalCoversLastPush))
        return [required];
    if (hidden)
        return [required, notChecked("that a push dismisses approvals", hidden)];
    const fix = 'In Settings > Rules, turn on "Dismiss stale pull request approvals when new commits are pushed".';
    return [required, (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("An approval outlives a later push, whose changes can then be applied unreviewed.", fix)];
}
function checkApplyEnvironment({ defaultBranch, plan, apply }) {
    const { environmentName: name, environment } = apply;
    if (name.toLowerCase() === plan.environmentName.toLowerCase()) {
        const fix = "Give TFPR_PLAN_ENVIRONMENT and TFPR_APPLY_ENVIRONMENT different values.";
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`Plan and apply share the environment ${name}, so a plan has an apply's rights.`, fix);
    }
    if (isHidden(environment))
        return notChecked(`the environment ${name}`, environment);
    const fix = `In Settings > Environments > ${name}, choose "Selected branches and tags", with the one branch ${defaultBranch}.`;
    if (environment === "missing")
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`There is no environment ${name}, and a run would create it unrestricted.`, fix);
    const { refs } = environment;
    if (typeof refs === "string") {
        const admitted = refs === "any" ? "any branch" : "every protected branch";
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`The environment ${name} admits ${admitted}, where a workflow can apply without approval.`, fix);
    }
    const others = refs.filter((ref) => ref.type !== "branch" || ref.name !== defaultBranch);
    if (others.length > 0) {
        const admitted = others.map((ref) => `the ${ref.type} ${ref.name}`).join(" and ");
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`The environment ${name} admits ${admitted}, where a workflow can apply without approval.`, fix);
    }
    if (refs.length === 0)
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`The environment ${name} admits no branch, so no apply can start.`, fix);
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.ok)(`The environment ${name} admits only ${defaultBranch}.`);
}
function checkPlanEnvironment({ plan: { environmentName: name, environment } }) {
    if (isHidden(environment) || environment === "missing")
        return [];
    const { refs, needsReviewers } = environment;
    const findings = [];
    if (refs === "protected" || (refs !== "any" && !refs.some((ref) => ref.name.startsWith("refs/pull/")))) {
        const fix = `In Settings > Environments > ${name}, choose "No restriction".`;
        findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`The environment ${name} does not admit pull requests, so their plans cannot start.`, fix));
    }
    if (needsReviewers) {
        const fix = `Unless you mean that, remove the reviewers in Settings > Environments > ${name}.`;
        findings.push((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`Every plan, gate and unlock waits for a reviewer of the environment ${name}.`, fix));
    }
    return findings;
}
function checkIdentities({ plan: { variables: plan }, apply: { variables: apply } }) {
    const what = "that plan and apply have different identities";
    if (isHidden(plan))
        return notChecked(what, plan);
    if (isHidden(apply))
        return notChecked(what, apply);
    const identity = (values, own) => (values.ARM_CLIENT_ID || values[own] || values.AZURE_CLIENT_ID)?.trim().toLowerCase();
    const planner = identity(plan.values, "TFPR_PLAN_CLIENT_ID");
    const applier = identity(apply.values, "TFPR_APPLY_CLIENT_ID");
    const fix = "Set TFPR_PLAN_CLIENT_ID and TFPR_APPLY_CLIENT_ID to two identities; examples/azure-bootstrap creates them.";
    if (!planner && !applier) {
        const summary = "No Azure identity is set, so it is not known whether plans have an apply's rights.";
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(summary, `${fix} For another cloud, give each environment its own TFPR_ENV secret.`);
    }
    if (!planner || !applier)
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`${planner ? "Apply" : "Plan"} has no Azure identity.`, fix);
    if (planner === applier) {
        const shared = plan.values.ARM_CLIENT_ID
            ? `Remove the variable ARM_CLIENT_ID, which outranks the others. ${fix}`
            : fix;
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)("Plan and apply have the same identity, so an unreviewed plan can change anything.", shared);
    }
    if (!plan.values.AZURE_TENANT_ID || !apply.values.AZURE_TENANT_ID) {
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)("AZURE_TENANT_ID is not set, so neither identity can sign in.", "Set it as a repository variable.");
    }
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__.ok)("Plan and apply have different identities.");
}
function checkSwitches({ plan: { variables } }) {
    return Object.entries(isHidden(variables) ? {} : variables.values)
        .filter(([name, value]) => SWITCHES.includes(name) && !/^\s*(true|false)?\s*$/i.test(value))
        .map(([name, value]) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)(`${name} is "${value}", which stops a run.`, "Set it to true or false."));
}


/***/ }),

/***/ 5480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ doctor_command)
});

// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(9918);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/examine.ts + 4 modules
var examine = __webpack_require__(7991);
// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(7125);
// EXTERNAL MODULE: ./packages/core/src/adoption/check-callers.ts + 1 modules
var check_callers = __webpack_require__(2200);
// EXTERNAL MODULE: ./packages/core/src/adoption/check-github.ts
var check_github = __webpack_require__(4517);
// EXTERNAL MODULE: ./packages/core/src/adoption/finding.ts
var finding = __webpack_require__(6300);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-locks.ts


/** Where locks are kept: in the Azure table when an account is set, and else in a git ref, if the callers allow it. */
function checkLocks({ callers, variables, fromGitHub }) {
    const known = (finding) => (fromGitHub ? [finding] : []);
    if (variables.TFPR_DISABLE_LOCKS?.trim().toLowerCase() === "true") {
        return known((0,finding/* note */.N4)("TFPR_DISABLE_LOCKS has turned locks off."));
    }
    const account = variables.TFPR_LOCK_STORAGE_ACCOUNT || variables.BACKEND_AZURE_STORAGE_ACCOUNT_NAME;
    if (account)
        return known((0,finding.ok)(`Locks are kept in ${account}.`));
    if (callers.length === 0)
        return [];
    const lacking = callers.filter((caller) => !(0,adoption_callers/* grants */.gu)(caller, "contents", "write"));
    if (lacking.length === 0)
        return known((0,finding.ok)("Locks are kept in the git ref refs/tfpr/ledger."));
    const files = lacking.map(({ file }) => file).join(", ");
    const subject = fromGitHub ? "Locks" : "Unless an Azure storage account is set, locks";
    if (lacking.length === callers.length) {
        const fix = `Grant contents: write in all four callers (${files}). That keeps locks in a git ref, with no cloud account.`;
        return [(0,finding/* warning */.$e)(`${subject} are off, so two pull requests can apply the same unit in turn.`, fix)];
    }
    const summary = `${subject} work in only some runs, since only some callers grant contents: write. The others take and release none.`;
    return [(fromGitHub ? finding/* problem */.CC : finding/* warning */.$e)(summary, `Grant contents: write in ${files} too.`)];
}

// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(8351);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/shipped-callers.ts
var shipped_callers = __webpack_require__(7826);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/working-tree.ts
var working_tree = __webpack_require__(3676);
;// CONCATENATED MODULE: ./packages/tfpr/src/adoption/examine-github.ts








const NAME_IT = "Name it with --repo OWNER/NAME.";
async function examineGitHub(root, named, context) {
    const { findings, variables } = await examineSettings(root, named, context);
    const { callers } = (0,check_callers/* checkCallers */.l)((0,shipped_callers/* shippedCallers */.w)(), (0,adoption_callers/* readWorkflows */.L9)((0,working_tree/* workingTree */.c)(root)));
    const locks = checkLocks({ callers, variables: variables ?? context.env, fromGitHub: variables !== undefined });
    return { findings: [...findings, ...locks], variables };
}
async function examineSettings(root, named, { env, log }) {
    const token = env.GH_TOKEN || env.GITHUB_TOKEN;
    if (!token) {
        const summary = "With no token, the required check, the reviews, the environments and the identities were not checked.";
        return { findings: [(0,finding/* warning */.$e)(summary, "Run: GH_TOKEN=$(gh auth token) tfpr doctor")] };
    }
    const fullName = named ?? originOf(root);
    const [, owner, repo] = /^([\w-]+)\/([\w.-]+)$/.exec(fullName ?? "") ?? [];
    if (!owner || !repo) {
        const summary = named === undefined
            ? "The remote origin is not a repository on GitHub."
            : `"${named}" is not a repository's name.`;
        return { findings: [(named === undefined ? finding/* warning */.$e : finding/* problem */.CC)(summary, NAME_IT)] };
    }
    try {
        const { readGitHubSettings } = await Promise.all(/* import() */[__webpack_require__.e(196), __webpack_require__.e(380), __webpack_require__.e(141)]).then(__webpack_require__.bind(__webpack_require__, 7141));
        const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
        const settings = await readGitHubSettings({ owner, repo }, { token, apiUrl, warn: log.warn });
        const { variables } = settings.plan;
        return { findings: (0,check_github/* checkGitHub */.s)(settings), variables: (0,check_github/* isHidden */.d)(variables) ? undefined : variables.values };
    }
    catch (error) {
        if (!(error instanceof Error && "status" in error))
            throw error;
        const fix = error.status === 404
            ? `Use a token that can see it. If the name is wrong: ${NAME_IT}`
            : "Check the token and the network.";
        return { findings: [(0,finding/* problem */.CC)(`Could not read ${fullName} on GitHub: ${error.message}`, fix)] };
    }
}
/** The host may be an alias from ~/.ssh/config, such as `github-work`. */
function originOf(root) {
    try {
        const url = (0,git/* askGit */.gG)(root, ["config", "--get", "remote.origin.url"])?.toString().trim();
        return /github[^/:]*(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/i.exec(url ?? "")?.[1];
    }
    catch (error) {
        if (error instanceof git/* GitError */.XS)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./packages/tfpr/src/adoption/look-up-engine.ts
var look_up_engine = __webpack_require__(50);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(3835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/paint.ts
var paint = __webpack_require__(778);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/doctor.ts







const COLORS = {
    ok: "green",
    note: "cyan",
    warning: "yellow",
    problem: "red",
};
const INDENT = " ".repeat(11);
const doctor_command = (0,command/* defineCommand */.N)({
    usage: "[--repo OWNER/NAME] [--json]",
    examples: ["tfpr doctor", "GH_TOKEN=$(gh auth token) tfpr doctor --repo acme/infrastructure"],
    flags: {
        repo: { type: "string", env: "GITHUB_REPOSITORY", help: "The repository on GitHub; the remote origin by default" },
        json: { type: "boolean", help: "Print the findings, and every unit's engine, as JSON" },
    },
    async run({ flags, cwd, env, log, color, print }) {
        const tree = (0,working_tree/* workingTree */.c)(cwd);
        const github = await examineGitHub(tree.root, flags.repo, { env, log });
        const { configuration, engines, callers, pins, units, tools } = (0,examine/* examine */.s)(tree, { ...env, ...github.variables }, (engine) => (0,look_up_engine/* lookUpEngine */.x)(engine, env));
        const machine = tools ? await (0,examine/* examineMachine */.h)(tools, tree.root, env) : [];
        const areas = Object.entries({
            Configuration: configuration,
            Engines: engines,
            Callers: callers,
            Tools: [...pins, ...machine],
            GitHub: github.findings,
        }).filter(([, findings]) => findings.length > 0);
        const findings = areas.flatMap(([area, own]) => own.map((finding) => ({ area: area.toLowerCase(), ...finding })));
        const [problems = 0, warnings = 0] = ["problem", "warning"].map((level) => findings.filter((it) => it.level === level).length);
        if (flags.json) {
            print(JSON.stringify({ findings, units }, undefined, 2));
        }
        else {
            for (const [area, own] of areas)
                print(`${area}\n${own.map((finding) => lineOf(finding, color)).join("\n")}\n`);
            print(`${(0,plural/* count */.U)(problems, "problem")}, ${(0,plural/* count */.U)(warnings, "warning")}`);
        }
        return problems > 0 ? 1 : 0;
    },
});
function lineOf(finding, color) {
    const line = `  ${(0,paint/* paint */.n)(finding.level.padEnd(8), COLORS[finding.level], color)} ${finding.summary}`;
    if (!("fix" in finding))
        return line;
    // A fix of several lines is a diagnostic, which shows the source line first.
    const fix = finding.fix.includes("\n") ? finding.fix : `Fix: ${finding.fix}`;
    return `${line}\n${fix}`.replaceAll("\n", `\n${INDENT}`);
}


/***/ })

};
