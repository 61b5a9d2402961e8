export const id = 560;
export const ids = [560];
export const modules = {

/***/ 7560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readGitHubSettings: () => (/* binding */ readGitHubSettings)
});

// EXTERNAL MODULE: ./packages/core/src/adoption/check-github.ts
var check_github = __webpack_require__(4517);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(3293);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/.pnpm/@actions+github@9.1.1/node_modules/@actions/github/lib/utils.js + 20 modules
var utils = __webpack_require__(2064);
// EXTERNAL MODULE: ./node_modules/.pnpm/@octokit+plugin-retry@8.1.1_@octokit+core@7.0.8/node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(7517);
// EXTERNAL MODULE: ./node_modules/.pnpm/@octokit+plugin-throttling@11.0.5_@octokit+core@7.0.8/node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(8864);
// EXTERNAL MODULE: ./node_modules/.pnpm/bottleneck@2.19.5/node_modules/bottleneck/lib/index.js
var lib = __webpack_require__(1872);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./packages/tfpr/src/adapters/github/client.ts






const REQUEST_TIMEOUT_MS = 30_000;
const MOST_RETRIES = 3;
const MOST_RATE_LIMIT_WAITS = 5;
/** For a secondary limit that names no time. */
const DEFAULT_PAUSE_SECONDS = 60;
function statusOf(error) {
    return error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;
}
/** Gives a maker of clients that share one queue of writes, whichever identity they sign in with. */
function clientMaker(settings) {
    const { apiUrl, second } = settings;
    // No job writes 80 times, GitHub's limit for a minute, so writes are kept in line and only slightly apart.
    const write = new (lib_default()).Group({ maxConcurrent: 1, minTime: second / 5 });
    const options = {
        baseUrl: apiUrl,
        userAgent: "tf-pr-ops",
        retry: { retries: MOST_RETRIES, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
        throttle: {
            write,
            notifications: new (lib_default()).Group({}),
            // The plugin knows a secondary limit only by its message, so `waitOutRateLimits` does all the waiting.
            onRateLimit: () => false,
            onSecondaryRateLimit: () => false,
        },
    };
    const Client = utils/* GitHub */.gq.plugin(limitEachAttempt, plugin_throttling_dist_bundle/* throttling */.A, waitOutRateLimits(settings), dist_bundle/* retry */.L);
    return (signIn) => new Client({ ...options, ...signIn });
}
function limitEachAttempt(octokit) {
    octokit.hook.before("request", (options) => {
        options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
}
function waitOutRateLimits({ second, warn }) {
    return (octokit) => octokit.hook.wrap("request", async (request, options) => {
        for (let waits = 0;; waits++) {
            try {
                return await request(options);
            }
            catch (error) {
                const seconds = pauseAskedBy(error);
                if (seconds === undefined || waits === MOST_RATE_LIMIT_WAITS)
                    throw error;
                warn(`GitHub asks for a pause of ${seconds} s.`);
                await (0,promises_.setTimeout)(seconds * second);
            }
        }
    });
}
/** The seconds to wait, if the error is a rate limit. */
function pauseAskedBy(error) {
    const { response } = error;
    if (!response)
        return undefined;
    const { headers, data } = response;
    const status = statusOf(error);
    const graphqlLimit = data?.errors?.some(({ type }) => type === "RATE_LIMITED");
    if (status !== 403 && status !== 429 && !graphqlLimit)
        return undefined;
    if (headers["retry-after"] !== undefined || /secondary rate/i.test((0,message/* messageOf */.b)(error))) {
        return Number(headers["retry-after"]) || DEFAULT_PAUSE_SECONDS;
    }
    if (headers["x-ratelimit-remaining"] === "0" || graphqlLimit) {
        const untilReset = Number(headers["x-ratelimit-reset"] ?? 0) - Date.now() / 1000;
        return Math.max(0, Math.ceil(untilReset) + 1);
    }
    return status === 429 ? DEFAULT_PAUSE_SECONDS : undefined;
}
/** Spread into a request that must not be repeated blindly. */
const ONE_ATTEMPT = { request: { retries: 0 } };
/** Creates something exactly once. GitHub may have taken a write whose answer was lost, so it is looked for first. */
async function createOnce({ second }, create, find) {
    for (let attempt = 1;; attempt++) {
        try {
            return await create();
        }
        catch (error) {
            if ((statusOf(error) ?? 0) < 500)
                throw error;
            await sleep(attempt ** 2 * second);
            const found = await find();
            if (found !== undefined)
                return found;
            if (attempt > MOST_RETRIES)
                throw error;
        }
    }
}
const MUTATIONS_PER_REQUEST = 20;
/** Sends many mutations in few requests. */
async function mutate({ octokit }, mutations) {
    for (let start = 0; start < mutations.length; start += MUTATIONS_PER_REQUEST) {
        const batch = mutations.slice(start, start + MUTATIONS_PER_REQUEST);
        const declared = batch.map(({ name }, index) => `$in${index}: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!`);
        const fields = batch.map(({ name }, index) => `m${index}: ${name}(input: $in${index}) { clientMutationId }`);
        const variables = Object.fromEntries(batch.map(({ input }, index) => [`in${index}`, input]));
        await octokit.graphql(`mutation (${declared.join(", ")}) { ${fields.join(" ")} }`, variables);
    }
}
/** The account that the workflow's token acts as. */
const WORKFLOW_BOT = "github-actions[bot]";

;// CONCATENATED MODULE: ./packages/tfpr/src/adoption/github-settings.ts



const VARIABLES_A_PAGE = 30;
/** Only reads. Throws when the repository itself cannot be seen, or GitHub fails. */
async function readGitHubSettings(repo, { token, apiUrl, warn }) {
    const github = clientMaker({ apiUrl, second: 1000, warn })({ auth: token });
    const { data: repository } = await github.rest.repos.get(repo);
    const branch = repository.default_branch;
    const [rules, classic, shared] = await Promise.all([
        orRefusal(readRules(github, repo, branch)),
        orRefusal(readClassicProtection(github, repo, branch)),
        orRefusal(readSharedVariables(github, repo, repository.owner.type === "Organization")),
    ]);
    const nameOf = (variable, standard) => (!(0,check_github/* isHidden */.d)(shared) && shared.values[variable]) || standard;
    const [plan, apply] = await Promise.all([
        readJob(github, repo, nameOf("TFPR_PLAN_ENVIRONMENT", "plan"), shared),
        readJob(github, repo, nameOf("TFPR_APPLY_ENVIRONMENT", "apply"), shared),
    ]);
    const isUnprotected = (0,check_github/* isHidden */.d)(classic) && classic.hidden.includes("Branch not protected");
    return { defaultBranch: branch, protections: [rules, isUnprotected ? [] : classic].flat(), plan, apply };
}
async function orRefusal(reading) {
    try {
        return await reading;
    }
    catch (error) {
        const status = statusOf(error);
        if (status !== 403 && status !== 404)
            throw error;
        return { status, hidden: `GitHub answered ${status}, ${(0,message/* messageOf */.b)(error).replace(/ - https:.*/, "")}` };
    }
}
async function readRules(github, repo, branch) {
    const rules = await github.paginate(github.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
    return rules.map((rule) => {
        const reviews = rule.type === "pull_request" ? rule.parameters : undefined;
        const checks = rule.type === "required_status_checks" ? rule.parameters?.required_status_checks : undefined;
        return {
            checks: (checks ?? []).map(({ context }) => context),
            approvals: reviews?.required_approving_review_count ?? 0,
            approvalCoversLastPush: Boolean(reviews?.dismiss_stale_reviews_on_push || reviews?.require_last_push_approval),
        };
    });
}
async function readClassicProtection(github, repo, branch) {
    const { data } = await github.rest.repos.getBranchProtection({ ...repo, branch });
    const reviews = data.required_pull_request_reviews;
    return {
        checks: data.required_status_checks?.contexts ?? [],
        approvals: reviews?.required_approving_review_count ?? 0,
        approvalCoversLastPush: Boolean(reviews?.dismiss_stale_reviews || reviews?.require_last_push_approval),
    };
}
function byName(variables) {
    return Object.fromEntries(variables.map(({ name, value }) => [name.toUpperCase(), value]));
}
async function readSharedVariables(github, repo, inOrganization) {
    const { actions } = github.rest;
    const request = { ...repo, per_page: VARIABLES_A_PAGE };
    const inherited = inOrganization ? await github.paginate(actions.listRepoOrganizationVariables, request) : [];
    return { values: byName([...inherited, ...(await github.paginate(actions.listRepoVariables, request))]) };
}
async function readJob(github, repo, environmentName, shared) {
    const request = { ...repo, environment_name: environmentName };
    const environment = await orRefusal(readEnvironment(github, request));
    if ((0,check_github/* isHidden */.d)(environment) && environment.status === 404)
        return { environmentName, environment: "missing", variables: shared };
    if ((0,check_github/* isHidden */.d)(shared))
        return { environmentName, environment, variables: shared };
    const own = await orRefusal(github.paginate(github.rest.actions.listEnvironmentVariables, { ...request, per_page: VARIABLES_A_PAGE }));
    return {
        environmentName,
        environment,
        variables: (0,check_github/* isHidden */.d)(own) ? own : { values: { ...shared.values, ...byName(own) } },
    };
}
async function readEnvironment(github, request) {
    const { data } = await github.rest.repos.getEnvironment(request);
    const needsReviewers = (data.protection_rules ?? []).some(({ type }) => type === "required_reviewers");
    const policy = data.deployment_branch_policy;
    if (!policy?.custom_branch_policies)
        return { refs: policy?.protected_branches ? "protected" : "any", needsReviewers };
    const policies = await github.paginate(github.rest.repos.listDeploymentBranchPolicies, { ...request, per_page: 100 });
    return { refs: policies.map(({ name = "", type = "branch" }) => ({ name, type })), needsReviewers };
}


/***/ })

};
