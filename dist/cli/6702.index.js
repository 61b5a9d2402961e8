export const id = 6702;
export const ids = [6702];
export const modules = {

/***/ 31042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ distinctEnvironments),
/* harmony export */   Ut: () => (/* binding */ pairsInUse),
/* harmony export */   dK: () => (/* binding */ isHidden),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   rh: () => (/* binding */ shareEnvironment)
/* harmony export */ });
/* harmony import */ var _units_environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28848);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76300);


/** The pairs that run units, given the labels of all units. */
function pairsInUse({ standard, named }, labels) {
    const environments = named.map(({ entry }) => entry);
    const isUsed = named.length === 0 || labels.some((label) => !(0,_units_environments_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentOf */ .p)(label, { environments }));
    return isUsed ? [standard, ...named] : [...named];
}
/** One job for each GitHub environment, whose names ignore case. */
function distinctEnvironments(jobs) {
    return jobs.filter((job, at) => !jobs.slice(0, at).some((earlier) => shareEnvironment(earlier, job)));
}
function shareEnvironment(one, other) {
    return one.environmentName.toLowerCase() === other.environmentName.toLowerCase();
}
/** None where they are hidden. */
function variablesOf({ variables }) {
    return isHidden(variables) ? {} : variables.values;
}
function isHidden(value) {
    return typeof value === "object" && value !== null && "hidden" in value;
}
function notChecked(what, { hidden }) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`Could not check ${what}: ${hidden}.`, "Use the token of one of the repository's administrators.");
}


/***/ }),

/***/ 16702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ doctor_command)
});

// EXTERNAL MODULE: ./packages/core/src/text/plural.ts
var plural = __webpack_require__(69918);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/examine.ts + 5 modules
var examine = __webpack_require__(57891);
// EXTERNAL MODULE: ./packages/core/src/adoption/callers.ts
var adoption_callers = __webpack_require__(97125);
// EXTERNAL MODULE: ./packages/core/src/adoption/check-callers.ts + 1 modules
var check_callers = __webpack_require__(22200);
// EXTERNAL MODULE: ./packages/core/src/decide/approvers.ts
var decide_approvers = __webpack_require__(91063);
// EXTERNAL MODULE: ./packages/core/src/report/checks.ts + 19 modules
var report_checks = __webpack_require__(59306);
// EXTERNAL MODULE: ./node_modules/.pnpm/picomatch@4.0.7/node_modules/picomatch/index.js
var picomatch = __webpack_require__(45496);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./packages/core/src/decide/cloud-identity.ts
/** For each cloud, the variable that names the identity of plan jobs, of apply jobs, and else of either. */
const IDENTITY_VARIABLES = {
    azure: { plan: "TFPR_PLAN_CLIENT_ID", apply: "TFPR_APPLY_CLIENT_ID", either: "AZURE_CLIENT_ID" },
    aws: { plan: "TFPR_PLAN_AWS_ROLE_ARN", apply: "TFPR_APPLY_AWS_ROLE_ARN", either: "AWS_ROLE_ARN" },
    gcp: {
        plan: "TFPR_PLAN_GCP_SERVICE_ACCOUNT",
        apply: "TFPR_APPLY_GCP_SERVICE_ACCOUNT",
        either: "GCP_SERVICE_ACCOUNT",
    },
};
/** Turns on the sign-in to Google Cloud, which needs no service account. */
const GCP_PROVIDER_VARIABLE = "GCP_WORKLOAD_IDENTITY_PROVIDER";
/** Who a job signs in as. `variables` are those that it sees: the repository's, and over them its environment's. */
function identityOn(cloud, identity, variables) {
    const names = IDENTITY_VARIABLES[cloud];
    return [names[identity], names.either]
        .map((variable) => ({ variable, value: variables[variable]?.trim() ?? "" }))
        .find(({ value }) => value !== "");
}

;// CONCATENATED MODULE: ./packages/core/src/decide/sign-in.ts

/** The variables by which the tools find other credentials, and would prefer them. */
const OTHER_CREDENTIALS = {
    aws: ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"],
    gcp: ["GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_CREDENTIALS", "GOOGLE_OAUTH_ACCESS_TOKEN"],
};
const ROLE = /^arn:aws[\w-]*:iam::\d{12}:role\/[\x21-\x7e]+$/;
const PROVIDER = /^projects\/\d+\/locations\/global\/workloadIdentityPools\/[\w-]+\/providers\/[\w-]+$/;
const SERVICE_ACCOUNT = /^[\w.-]+@[\w.-]+\.gserviceaccount\.com$/;
/** Undefined when the job names no role, or has credentials of its own. A malformed variable throws. */
function awsSignIn(facts) {
    const { identity, given, runner } = facts;
    const role = identityOn("aws", identity, given);
    if (!role || hasOwnCredentials("aws", facts))
        return undefined;
    // With a token file, AWS_ROLE_ARN is the SDK's own variable, and somebody else writes that file.
    const hasTokenFile = given.AWS_WEB_IDENTITY_TOKEN_FILE || runner.AWS_WEB_IDENTITY_TOKEN_FILE;
    if (hasTokenFile && !isExplicit("aws", facts))
        return undefined;
    check(role.variable, role.value, ROLE, "a role's ARN, such as arn:aws:iam::111122223333:role/plan");
    return { role: role.value, audience: given.TFPR_AWS_AUDIENCE?.trim() || "sts.amazonaws.com" };
}
/** Undefined when the job names no provider, or has credentials of its own. A malformed variable throws. */
function gcpSignIn(facts) {
    const { identity, given } = facts;
    const provider = given[GCP_PROVIDER_VARIABLE]?.trim().replace(/^(https:)?\/\/iam\.googleapis\.com\//, "") ?? "";
    if ((!provider && !isExplicit("gcp", facts)) || hasOwnCredentials("gcp", facts))
        return undefined;
    const shape = "projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/PROVIDER";
    check(GCP_PROVIDER_VARIABLE, provider, PROVIDER, `${shape}, with the project's number and not its ID`);
    const account = identityOn("gcp", identity, given);
    if (account)
        check(account.variable, account.value, SERVICE_ACCOUNT, "an address such as plan@PROJECT.iam.gserviceaccount.com");
    const audience = given.TFPR_GCP_AUDIENCE?.trim() || `https://iam.googleapis.com/${provider}`;
    return { provider, serviceAccount: account?.value, audience };
}
/** Whether the identity is named by a variable that only this product reads. Other workflows may use the usual ones. */
function isExplicit(cloud, { identity, given }) {
    return identityOn(cloud, identity, given)?.variable === IDENTITY_VARIABLES[cloud][identity];
}
function hasOwnCredentials(cloud, facts) {
    const sources = isExplicit(cloud, facts) ? [facts.given] : [facts.given, facts.runner];
    return sources.some((env) => OTHER_CREDENTIALS[cloud].some((name) => env[name]));
}
class MalformedVariable extends Error {
    fault;
    fix;
    constructor(variable, value, wanted) {
        const fault = `The variable ${variable} is ${value ? `"${value}"` : "not set"}`;
        const fix = `Set it to ${wanted}.`;
        super(`${fault}. ${fix}`);
        this.fault = fault;
        this.fix = fix;
    }
}
function check(variable, value, shape, wanted) {
    if (!shape.test(value))
        throw new MalformedVariable(variable, value, wanted);
}
function idTokenService(env) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = env;
    return url && token ? { url, token } : undefined;
}
function idTokenUrl({ url }, audience) {
    return `${url}&audience=${encodeURIComponent(audience)}`;
}
/** The file with which Google's libraries ask GitHub for an ID token whenever they need one. */
function gcpCredentials({ provider, serviceAccount, audience }, service) {
    return JSON.stringify({
        type: "external_account",
        audience: `//iam.googleapis.com/${provider}`,
        subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
        token_url: "https://sts.googleapis.com/v1/token",
        credential_source: {
            url: idTokenUrl(service, audience),
            headers: { Authorization: `Bearer ${service.token}` },
            format: { type: "json", subject_token_field_name: "value" },
        },
        ...(serviceAccount && {
            service_account_impersonation_url: `https://iamcredentials.googleapis.com/v1/projects/-/serviceAccounts/${serviceAccount}:generateAccessToken`,
        }),
    });
}

// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/adoption/finding.ts
var finding = __webpack_require__(76300);
// EXTERNAL MODULE: ./packages/core/src/adoption/github-settings.ts
var github_settings = __webpack_require__(31042);
;// CONCATENATED MODULE: ./packages/core/src/adoption/switches.ts
/** The variables that take `true` or `false`. Any other value stops a run. */
const SWITCHES = [
    "TFPR_ALLOW_UNREVIEWED_APPLY",
    "TFPR_APPLY_IGNORES_CANCEL",
    "TFPR_DISABLE_LOCKS",
    "TFPR_FETCH_HISTORY",
    "TFPR_GATE_AS_STATUS",
    "TFPR_MINIMIZE_OUTDATED",
];
function isOn(variables, name) {
    return variables[name]?.trim().toLowerCase() === "true";
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/check-locks.ts






const areOff = (variables) => isOn(variables, "TFPR_DISABLE_LOCKS");
/** The storage account whose table holds the ledger. Undefined when that is in git, or off. */
function lockAccount(variables) {
    if (areOff(variables))
        return undefined;
    return (variables.TFPR_LOCK_STORAGE_ACCOUNT?.trim() || variables.BACKEND_AZURE_STORAGE_ACCOUNT_NAME?.trim() || undefined);
}
/** A GitHub environment that names its own state account would take the ledger along. */
function checkOneLedger(jobs) {
    const byStore = new Map();
    for (const job of jobs.filter(({ variables }) => !(0,github_settings/* isHidden */.dK)(variables))) {
        const variables = (0,github_settings/* variablesOf */.ht)(job);
        (0,maps/* append */.B)(byStore, areOff(variables) ? "off" : `in ${lockAccount(variables) ?? "git"}`, job.environmentName);
    }
    if (byStore.size < 2)
        return [];
    const stores = [...byStore].map(([store, names]) => `${store} for ${(0,plural/* someOf */.yU)(names)}`).join("; ");
    const fix = "Set TFPR_LOCK_STORAGE_ACCOUNT, or TFPR_DISABLE_LOCKS, on the repository and on no environment.";
    return [(0,finding/* problem */.CC)(`Jobs would not see each other's locks, which are ${stores}.`, fix)];
}
/** Where locks are kept: in the Azure table when an account is set, and else in a git ref, if the callers allow it. */
function checkLocks({ callers, variables, fromGitHub }) {
    const known = (finding) => (fromGitHub ? [finding] : []);
    if (areOff(variables))
        return known((0,finding/* note */.N4)("TFPR_DISABLE_LOCKS has turned locks off."));
    const account = lockAccount(variables);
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

// EXTERNAL MODULE: ./packages/core/src/adoption/clouds.ts
var clouds = __webpack_require__(23063);
;// CONCATENATED MODULE: ./packages/core/src/adoption/check-identities.ts








/** The tools' own variables, which win over this product's. */
const OUTRANKING = { azure: "ARM_CLIENT_ID", aws: "AWS_ACCESS_KEY_ID" };
function signsInAs(cloud, job) {
    const variables = (0,github_settings/* variablesOf */.ht)(job);
    const variable = OUTRANKING[cloud];
    const value = variable && variables[variable]?.trim();
    if (variable && value)
        return { variable, value };
    const named = identityOn(cloud, job.identity, variables);
    if (named || cloud !== "gcp" || !variables[GCP_PROVIDER_VARIABLE]?.trim())
        return named;
    return { variable: GCP_PROVIDER_VARIABLE, value: `the subject of ${job.environmentName}` };
}
function hasIdentity(job) {
    return clouds/* ALL_CLOUDS */.Z5.some((cloud) => signsInAs(cloud, job));
}
const namesOf = (jobs) => (0,plural/* someOf */.yU)((0,github_settings/* distinctEnvironments */.B9)(jobs).map(({ environmentName }) => environmentName));
/** Who each job signs in as. `pairs` are those of `jobs` that run units. */
function checkIdentities(jobs, pairs) {
    const hidden = jobs.map(({ variables }) => variables).find(github_settings/* isHidden */.dK);
    if (hidden)
        return [(0,github_settings/* notChecked */.lb)("that plan and apply have different identities", hidden)];
    const runUnits = pairs.flatMap(({ plan, apply }) => [plan, apply]);
    const faults = [
        ...checkLockTable(jobs),
        ...pairs.flatMap(checkPair),
        ...clouds/* ALL_CLOUDS */.Z5.flatMap((cloud) => checkSharing(cloud, jobs, runUnits)),
        ...checkSignIn(jobs, runUnits),
    ];
    if (faults.length > 0)
        return faults;
    return [(0,finding.ok)(`Plan and apply have different identities${pairs.length > 1 ? ", and so have the environments" : ""}.`)];
}
function fixFor(cloud, isNamed) {
    const { plan, apply } = IDENTITY_VARIABLES[cloud];
    const where = isNamed
        ? `Give each GitHub environment an identity of its own, in its variable ${plan} or ${apply}`
        : `Set ${plan} and ${apply} to two identities`;
    return `${where}; ${clouds/* CLOUDS */.JJ[cloud].example} creates them.`;
}
const usesLockTable = (job) => lockAccount((0,github_settings/* variablesOf */.ht)(job)) !== undefined;
function checkLockTable(jobs) {
    const lacking = jobs.filter((job) => usesLockTable(job) && !identityOn("azure", job.identity, (0,github_settings/* variablesOf */.ht)(job)));
    if (lacking.length === 0)
        return [];
    const summary = `No Azure identity is set for ${namesOf(lacking)}, so the lock table cannot be reached.`;
    return [(0,finding/* problem */.CC)(summary, fixFor("azure", jobs.length > 2))];
}
function checkPair({ entry, plan, apply }) {
    const jobs = [plan, apply];
    const used = clouds/* ALL_CLOUDS */.Z5.filter((cloud) => jobs.some((job) => signsInAs(cloud, job)));
    if (used.length === 0 && !jobs.some(usesLockTable)) {
        const summary = `No cloud identity is set for ${namesOf(jobs)}, so it is not known whether plans have an apply's rights.`;
        const examples = clouds/* ALL_CLOUDS */.Z5.map((cloud) => clouds/* CLOUDS */.JJ[cloud].example).join(" or ");
        return [
            (0,finding/* warning */.$e)(summary, `Create them with ${examples}. With keys, give each environment its own TFPR_ENV secret.`),
        ];
    }
    return used.flatMap((cloud) => {
        const lacking = jobs.find((job) => !signsInAs(cloud, job));
        if (!lacking || (cloud === "azure" && usesLockTable(lacking)))
            return [];
        const job = `${lacking === plan ? "Plan" : "Apply"}${entry ? ` in ${entry.name}` : ""}`;
        return (0,finding/* problem */.CC)(`${job} has no ${clouds/* CLOUDS */.JJ[cloud].title} identity.`, fixFor(cloud, entry !== undefined));
    });
}
function checkSharing(cloud, jobs, runUnits) {
    const byIdentity = new Map();
    for (const job of jobs) {
        const value = signsInAs(cloud, job)?.value;
        if (value)
            (0,maps/* append */.B)(byIdentity, value.toLowerCase(), job);
    }
    return [...byIdentity].flatMap(([value, all]) => {
        const onlyPlans = all.every(({ identity }) => identity === "plan");
        const sharing = onlyPlans ? all.filter((job) => runUnits.includes(job)) : all;
        // Jobs that share a GitHub environment are reported for that.
        if ((0,github_settings/* distinctEnvironments */.B9)(sharing).length < 2)
            return [];
        const who = `${namesOf(sharing)} sign in to ${clouds/* CLOUDS */.JJ[cloud].title} as ${value}.`;
        const fix = `${outranking(cloud, sharing)}${fixFor(cloud, jobs.length > 2)}`;
        if (onlyPlans)
            return (0,finding/* warning */.$e)(`Several environments plan with one identity, so each reads what all can: ${who}`, fix);
        return sharing.every(({ identity }) => identity === "apply")
            ? (0,finding/* problem */.CC)(`Several environments apply with one identity, so a change to one has the rights of all: ${who}`, fix)
            : (0,finding/* problem */.CC)(`Plan and apply have the same identity, so an unreviewed plan can change anything: ${who}`, fix);
    });
}
/** Says so when an identity was set, and lost to another variable. */
function outranking(cloud, jobs) {
    const { either } = IDENTITY_VARIABLES[cloud];
    for (const job of jobs) {
        const { variable, value } = signsInAs(cloud, job) ?? {};
        if (variable === OUTRANKING[cloud])
            return `Remove the variable ${variable}, which outranks the others. `;
        const unused = (0,github_settings/* variablesOf */.ht)(job)[either]?.trim();
        if (unused && unused !== value)
            return `In ${job.environmentName}, ${variable} outranks ${either}. `;
    }
    return "";
}
/** The variables without which an identity is of no use. Only jobs that run units sign in to AWS or Google Cloud. */
function checkSignIn(jobs, runUnits) {
    const findings = [];
    const noTenant = jobs.filter((job) => signsInAs("azure", job) && !(0,github_settings/* variablesOf */.ht)(job).AZURE_TENANT_ID?.trim());
    if (noTenant.length > 0) {
        const summary = `AZURE_TENANT_ID is not set, so ${namesOf(noTenant)} cannot sign in to Azure.`;
        findings.push((0,finding/* problem */.CC)(summary, "Set it as a repository variable."));
    }
    const malformed = new Map();
    const noProvider = [];
    for (const job of runUnits) {
        const facts = { identity: job.identity, given: (0,github_settings/* variablesOf */.ht)(job), runner: {} };
        for (const signIn of [awsSignIn, gcpSignIn]) {
            try {
                signIn(facts);
            }
            catch (error) {
                if (!(error instanceof MalformedVariable))
                    throw error;
                (0,maps/* getOrAdd */.P)(malformed, error.message, () => ({ error, failing: [] })).failing.push(job);
            }
        }
        const hasProvider = facts.given[GCP_PROVIDER_VARIABLE]?.trim();
        if (signsInAs("gcp", job) && !hasProvider && !isExplicit("gcp", facts))
            noProvider.push(job);
    }
    for (const { error, failing } of malformed.values())
        findings.push((0,finding/* problem */.CC)(`${error.fault}, so ${namesOf(failing)} cannot sign in.`, error.fix));
    if (noProvider.length > 0) {
        const summary = `${GCP_PROVIDER_VARIABLE} is not set, so ${namesOf(noProvider)} will not sign in as ${IDENTITY_VARIABLES.gcp.either}.`;
        findings.push((0,finding/* warning */.$e)(summary, "Set it, unless that account is for another workflow."));
    }
    return findings;
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/check-environments.ts





/** The rules of each GitHub environment that a job binds. `pairs` are those that run units. */
function checkEnvironments({ defaultBranch, standard }, pairs) {
    const plans = (0,github_settings/* distinctEnvironments */.B9)([standard, ...pairs].map(({ plan }) => plan));
    // With no unit left for it, an apply environment is still a way to its identity.
    const guarded = hasIdentity(standard.apply) ? [standard, ...pairs] : pairs;
    const applies = (0,github_settings/* distinctEnvironments */.B9)(guarded.map(({ apply }) => apply));
    const isAlsoPlan = (apply) => plans.some((plan) => (0,github_settings/* shareEnvironment */.rh)(plan, apply));
    const sharedWithPlan = (apply) => (0,finding/* problem */.CC)(`Plan and apply share the environment ${apply.environmentName}, so a plan has an apply's rights.`, (0,github_settings/* shareEnvironment */.rh)(standard.plan, standard.apply) && apply === standard.apply
        ? "Give TFPR_PLAN_ENVIRONMENT and TFPR_APPLY_ENVIRONMENT different values."
        : "Under environments in projects.yml, give no plan and apply the same name.");
    return [
        ...applies.map((apply) => (isAlsoPlan(apply) ? sharedWithPlan(apply) : checkApply(apply, defaultBranch))),
        ...applies.flatMap((apply) => checkOneOwner(apply, pairs)),
        ...plans
            .filter((plan) => !applies.some((apply) => (0,github_settings/* shareEnvironment */.rh)(plan, apply)))
            .flatMap((plan) => checkPlan(plan, defaultBranch, plan === standard.plan)),
    ];
}
function checkOneOwner(job, pairs) {
    const owners = pairs.filter(({ apply }) => (0,github_settings/* shareEnvironment */.rh)(apply, job));
    if (owners.length < 2)
        return [];
    const names = (0,plural/* someOf */.yU)(owners.map(({ entry }) => entry?.name ?? "the units in no environment"));
    const summary = `The environment ${job.environmentName} serves several (${names}), so a change to one is applied with the rights of all.`;
    return [(0,finding/* warning */.$e)(summary, "Unless you mean that, give each entry of environments its own apply.")];
}
function checkApply({ environmentName: name, environment }, defaultBranch) {
    if ((0,github_settings/* isHidden */.dK)(environment))
        return (0,github_settings/* notChecked */.lb)(`the environment ${name}`, environment);
    const fix = `In Settings > Environments > ${name}, choose "Selected branches and tags", with the one branch ${defaultBranch}.`;
    if (environment === "missing")
        return (0,finding/* problem */.CC)(`There is no environment ${name}, and a run would create it unrestricted.`, fix);
    const { refs } = environment;
    if (typeof refs === "string") {
        const admitted = refs === "any" ? "any branch" : "every protected branch";
        return (0,finding/* problem */.CC)(`The environment ${name} admits ${admitted}, where a workflow can apply without approval.`, fix);
    }
    const others = refs.filter((ref) => ref.type !== "branch" || ref.name !== defaultBranch);
    if (others.length > 0) {
        const admitted = others.map((ref) => `the ${ref.type} ${ref.name}`).join(" and ");
        return (0,finding/* problem */.CC)(`The environment ${name} admits ${admitted}, where a workflow can apply without approval.`, fix);
    }
    if (refs.length === 0)
        return (0,finding/* problem */.CC)(`The environment ${name} admits no branch, so no apply can start.`, fix);
    return (0,finding.ok)(`The environment ${name} admits only ${defaultBranch}.`);
}
/** A push plans from the pull request's ref. Comments and drift run from the default branch. */
function checkPlan({ environmentName: name, environment }, defaultBranch, isStandard) {
    if ((0,github_settings/* isHidden */.dK)(environment) || environment === "missing")
        return [];
    const { refs, needsReviewers } = environment;
    const findings = [];
    const open = `In Settings > Environments > ${name}, choose "No restriction".`;
    if (refs === "protected" || !admits(refs, "refs/pull/1/merge"))
        findings.push((0,finding/* problem */.CC)(`The environment ${name} does not admit pull requests, so their plans cannot start.`, open));
    if (refs !== "protected" && !admits(refs, defaultBranch)) {
        const summary = `The environment ${name} does not admit ${defaultBranch}, so comment commands and drift runs cannot start.`;
        findings.push((0,finding/* problem */.CC)(summary, open));
    }
    if (needsReviewers) {
        const fix = `Unless you mean that, remove the reviewers in Settings > Environments > ${name}.`;
        const jobs = isStandard ? "plan, gate and unlock" : "plan and drift run of its units";
        findings.push((0,finding/* warning */.$e)(`Every ${jobs} waits for a reviewer of the environment ${name}.`, fix));
    }
    return findings;
}
function admits(refs, branch) {
    const options = { dot: true, nobrace: true, noextglob: true, nonegate: true };
    // GitHub's patterns are Ruby's, where two stars cross a slash only if one follows them.
    const matches = (pattern) => picomatch_default().isMatch(branch, pattern.replace(/\*+(?![/*])/g, "*"), options);
    return refs === "any" || refs.some(({ name, type }) => type === "branch" && matches(name));
}

;// CONCATENATED MODULE: ./packages/core/src/adoption/check-github.ts









/** `labels` are those of all units. */
function checkGitHub(settings, labels) {
    const pairs = (0,github_settings/* pairsInUse */.Ut)(settings, labels);
    const jobs = [...new Set([settings.standard.plan, ...pairs.flatMap(({ plan, apply }) => [plan, apply])])];
    return [
        checkGate(settings),
        ...checkReviews(settings),
        ...checkTeams(settings),
        ...checkEnvironments(settings, pairs),
        ...checkIdentities(jobs, pairs),
        ...checkOneLedger(jobs),
        ...checkSwitches(jobs),
    ];
}
function shown({ protections }) {
    return protections.filter((protection) => !(0,github_settings/* isHidden */.dK)(protection));
}
function checkGate(settings) {
    const { defaultBranch, protections } = settings;
    if (shown(settings).some(({ checks }) => checks.includes(report_checks/* GATE_NAME */.m)))
        return (0,finding.ok)(`${defaultBranch} requires "${report_checks/* GATE_NAME */.m}".`);
    const hidden = protections.find(github_settings/* isHidden */.dK);
    if (hidden)
        return (0,github_settings/* notChecked */.lb)(`that ${defaultBranch} requires "${report_checks/* GATE_NAME */.m}"`, hidden);
    return (0,finding/* problem */.CC)(`${defaultBranch} does not require "${report_checks/* GATE_NAME */.m}", so a change can merge without being applied.`, "In Settings > Rules, require that status check.");
}
function checkReviews(settings) {
    const { defaultBranch, protections } = settings;
    const { apply } = settings.standard;
    const approvals = Math.max(0, ...shown(settings).map((protection) => protection.approvals));
    const hidden = protections.find(github_settings/* isHidden */.dK);
    if (approvals === 0) {
        if (hidden)
            return [(0,github_settings/* notChecked */.lb)(`that ${defaultBranch} requires reviews`, hidden)];
        const fix = "In Settings > Rules, require a pull request with at least one approval.";
        if (shown(settings).some(({ requiresTeams }) => requiresTeams)) {
            const others = isOn((0,github_settings/* variablesOf */.ht)(apply), "TFPR_ALLOW_UNREVIEWED_APPLY")
                ? "any writer can apply alone"
                : "/apply is refused";
            return [(0,finding/* warning */.$e)(`${defaultBranch} requires a review only for its teams' files. For others, ${others}.`, fix)];
        }
        return isOn((0,github_settings/* variablesOf */.ht)(apply), "TFPR_ALLOW_UNREVIEWED_APPLY")
            ? [(0,finding/* warning */.$e)("TFPR_ALLOW_UNREVIEWED_APPLY is on and no review is required, so any writer can apply alone.", fix)]
            : [(0,finding/* problem */.CC)(`${defaultBranch} requires no review, so every /apply is refused.`, fix)];
    }
    const required = (0,finding.ok)(`${defaultBranch} requires ${(0,plural/* count */.U9)(approvals, "approval")}.`);
    if (shown(settings).some(({ approvalCoversLastPush }) => approvalCoversLastPush))
        return [required];
    if (hidden)
        return [required, (0,github_settings/* notChecked */.lb)("that a push dismisses approvals", hidden)];
    const fix = 'In Settings > Rules, turn on "Dismiss stale pull request approvals when new commits are pushed".';
    return [required, (0,finding/* warning */.$e)("An approval outlives a later push, whose changes can then be applied unreviewed.", fix)];
}
function checkTeams({ named, variables }) {
    const withTeams = named.map(({ entry }) => entry).filter(({ approvers }) => approvers.some(decide_approvers/* isTeam */.IJ));
    if (withTeams.length === 0)
        return [];
    if ((0,github_settings/* isHidden */.dK)(variables))
        return [(0,github_settings/* notChecked */.lb)("that an App is set up to read teams", variables)];
    if (variables.values.TFPR_CHECKS_APP_CLIENT_ID?.trim())
        return [];
    const fix = "Set up the checks App with the organization permission Members: read, and make TFPR_CHECKS_APP_CLIENT_ID a repository variable. Or list logins.";
    return withTeams.map(({ name, approvers }) => {
        const unread = `Only an App can read ${(0,plural/* someOf */.yU)(approvers.filter(decide_approvers/* isTeam */.IJ))}, and none is set up`;
        return approvers.every(decide_approvers/* isTeam */.IJ)
            ? (0,finding/* problem */.CC)(`${unread}, so every /apply of ${name} is refused.`, fix)
            : (0,finding/* warning */.$e)(`${unread}, so only the listed logins can approve ${name}.`, fix);
    });
}
function checkSwitches(jobs) {
    const faults = jobs
        .flatMap((job) => Object.entries((0,github_settings/* variablesOf */.ht)(job)))
        .filter(([name, value]) => SWITCHES.some((each) => each === name) && !/^\s*(true|false)?\s*$/i.test(value))
        .map(([name, value]) => `${name} is "${value}", which stops a run.`);
    return [...new Set(faults)].map((summary) => (0,finding/* problem */.CC)(summary, "Set it to true or false."));
}

// EXTERNAL MODULE: ./packages/core/src/units/projects-file.ts
var projects_file = __webpack_require__(6759);
// EXTERNAL MODULE: ./packages/tfpr/src/adapters/git/git.ts
var git = __webpack_require__(48351);
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/shipped-callers.ts
var shipped_callers = __webpack_require__(87826);
;// CONCATENATED MODULE: ./packages/tfpr/src/adoption/examine-github.ts









const NAME_IT = "Name it with --repo OWNER/NAME.";
/** `labels` are those of all units. `env` stands for a job's variables where GitHub's could not be read. */
function examineGitHub(tree, { settings, findings, variables }, labels, env) {
    const { callers } = (0,check_callers/* checkCallers */.l)((0,shipped_callers/* shippedCallers */.w)(), (0,adoption_callers/* readWorkflows */.L9)(tree));
    const locks = checkLocks({ callers, variables: variables ?? env, fromGitHub: variables !== undefined });
    return [...findings, ...(settings ? checkGitHub(settings, labels) : []), ...locks];
}
async function readGitHub(tree, named, { env, log }) {
    const token = env.GH_TOKEN || env.GITHUB_TOKEN;
    if (!token) {
        const summary = "With no token, the required check, the reviews, the environments and the identities were not checked.";
        return { findings: [(0,finding/* warning */.$e)(summary, "Run: GH_TOKEN=$(gh auth token) tfpr doctor")] };
    }
    const fullName = named ?? originOf(tree.root);
    const [, owner, repo] = /^([\w-]+)\/([\w.-]+)$/.exec(fullName ?? "") ?? [];
    if (!owner || !repo) {
        const summary = named === undefined
            ? "The remote origin is not a repository on GitHub."
            : `"${named}" is not a repository's name.`;
        return { findings: [(named === undefined ? finding/* warning */.$e : finding/* problem */.CC)(summary, NAME_IT)] };
    }
    try {
        const { readGitHubSettings } = await Promise.all(/* import() */[__webpack_require__.e(7196), __webpack_require__.e(6056), __webpack_require__.e(2050)]).then(__webpack_require__.bind(__webpack_require__, 22050));
        const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
        const { environments = [] } = (0,projects_file/* readProjectsFile */.xM)(tree).values;
        const settings = await readGitHubSettings({ owner, repo }, environments, { token, apiUrl, warn: log.warn });
        const { variables } = settings.standard.plan;
        return { settings, findings: [], variables: (0,github_settings/* isHidden */.dK)(variables) ? undefined : variables.values };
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
// EXTERNAL MODULE: ./packages/tfpr/src/adoption/working-tree.ts
var working_tree = __webpack_require__(3676);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/paint.ts
var paint = __webpack_require__(20778);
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
        const github = await readGitHub(tree, flags.repo, { env, log });
        const { configuration, engines, callers, pins, units, tools } = (0,examine/* examine */.s)(await (0,working_tree/* withCatalogs */.n)(tree, { ...github.variables, ...env }), { ...env, ...github.variables }, (engine) => (0,look_up_engine/* lookUpEngine */.x)(engine, env));
        const machine = tools ? await (0,examine/* examineMachine */.h)(tools, tree.root, env) : [];
        const areas = Object.entries({
            Configuration: configuration,
            Engines: engines,
            Callers: callers,
            Tools: [...pins, ...machine],
            GitHub: examineGitHub(tree, github, units.map(({ label }) => label), env),
        }).filter(([, findings]) => findings.length > 0);
        const findings = areas.flatMap(([area, own]) => own.map((finding) => ({ area: area.toLowerCase(), ...finding })));
        const [problems = 0, warnings = 0] = ["problem", "warning"].map((level) => findings.filter((it) => it.level === level).length);
        if (flags.json) {
            print(JSON.stringify({ findings, units }, undefined, 2));
        }
        else {
            for (const [area, own] of areas)
                print(`${area}\n${own.map((finding) => lineOf(finding, color)).join("\n")}\n`);
            print(`${(0,plural/* count */.U9)(problems, "problem")}, ${(0,plural/* count */.U9)(warnings, "warning")}`);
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
