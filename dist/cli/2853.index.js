export const id = 2853;
export const ids = [2853];
export const modules = {

/***/ 77025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ formatGenerated),
/* harmony export */   d: () => (/* binding */ formatHcl)
/* harmony export */ });
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66884);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4457);
/* harmony import */ var _syntax_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9493);
/* harmony import */ var _syntax_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98254);




const INDENT = "  ";
/** After one of these, a minus is a sign. */
const BEFORE_OPERAND = new Set("( { [ = : , ? + * / % - == != > >= < <= && || !".split(" "));
/**
 * A file as `terragrunt hcl fmt` lays it out. Only the blanks between tokens change, so it keeps its lines and their
 * ends. Throws an HclError for a file that does not parse, or that would then parse to anything else.
 */
function formatHcl(path, content) {
    const parsed = (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFile */ .C)(path, content);
    const source = typeof content === "string" ? (0,_syntax_source_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutByteOrderMark */ .Y)(content) : new TextDecoder().decode(content);
    const tokens = (0,_syntax_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenize */ .q)(source);
    const indentOf = indenter();
    const rows = linesOf(tokens).map((line) => rowOf(line, indentOf(line)));
    align(rows, "value");
    align(rows, "comment");
    // Terragrunt leaves the blanks that end a file, so `--check` must accept them.
    const last = tokens.at(-1)?.text;
    const tail = source.length - (last === undefined ? 0 : source.lastIndexOf(last) + last.length);
    const formatted = rows.map(({ text }) => text).join("") + " ".repeat(tail);
    if (formatted === source)
        return source;
    const reparsed = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFile */ .C)(path, formatted));
    if (!(reparsed instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG) && meaningOf(reparsed) === meaningOf(parsed))
        return formatted;
    throw new _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG({
        range: reparsed instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? reparsed.range : { file: parsed.file, start: 0, end: 0 },
        summary: "Formatting would change what this file means, so it is left as it is",
        fix: "Look for a blank that keeps a number and a dot apart, and write that index in brackets.",
    });
}
/** For code that a run generates, which Terragrunt formats too. Broken code is left for the tool to report. */
function formatGenerated(code) {
    const formatted = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(() => formatHcl("generated", code));
    return formatted instanceof _diagnostics_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .sG ? code : formatted;
}
function meaningOf(body) {
    return JSON.stringify(body, (key, value) => {
        if (key === "file" || key === "start" || key === "end")
            return undefined;
        return value instanceof Map ? [...value] : typeof value === "bigint" ? `${value}n` : value;
    });
}
/** A heredoc is part of the line that opens it. */
function linesOf(tokens) {
    const lines = [[]];
    for (const token of tokens) {
        lines.at(-1)?.push(token);
        if (token.kind === "newline" || (token.kind === "comment" && token.text.endsWith("\n")))
            lines.push([]);
    }
    return lines.filter((line) => line.length > 0);
}
function depthChange({ kind, text }) {
    if (kind !== "symbol")
        return Number(kind === "enter") - Number(kind === "leave");
    return Number("([{".includes(text)) - Number(")]}".includes(text));
}
function netDepth(tokens) {
    return tokens.reduce((sum, token) => sum + depthChange(token), 0);
}
/** A line that leaves brackets open indents by one step, however many they are, until all of them are closed. */
function indenter() {
    const open = [];
    return (line) => {
        if (line[0]?.kind === "newline")
            return "";
        const heredoc = valueStart(line) === -1 ? line.findIndex(({ kind, text }) => kind === "quote" && text !== '"') : -1;
        let net = netDepth(heredoc === -1 ? line : line.slice(0, heredoc));
        if (net > 0)
            return INDENT.repeat(open.push(net) - 1);
        while (net < 0 && open.length > 0)
            net += open.pop() ?? 0;
        if (net > 0)
            open.push(net);
        return INDENT.repeat(open.length);
    };
}
function valueStart(line) {
    const equals = line.findIndex((token, at) => at > 0 && is(token, "="));
    return equals !== -1 && netDepth(line.slice(equals)) === 0 ? equals : -1;
}
function rowOf(line, indent) {
    const last = line.at(-1);
    const comment = line.length > 1 && last?.kind === "comment" ? last.text : undefined;
    const code = comment === undefined ? line : line.slice(0, -1);
    const equals = valueStart(code);
    if (equals === -1)
        return { text: indent + spaced(code), value: undefined, comment };
    return { text: indent + spaced(code.slice(0, equals)), value: spaced(code.slice(equals)), comment };
}
/** Moves one cell into each row's text. */
function align(rows, cell) {
    const runs = [[]];
    for (const row of rows) {
        if (row[cell] === undefined)
            runs.push([]);
        else
            runs.at(-1)?.push(row);
    }
    for (const run of runs) {
        const widest = run.reduce((width, { text }) => Math.max(width, widthOf(text)), 0);
        for (const row of run)
            row.text += " ".repeat(widest - widthOf(row.text) + 1) + row[cell];
    }
}
function widthOf(text) {
    return /^[\n\t -~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
function spaced(tokens) {
    return tokens
        .map((right, at) => {
        const left = tokens[at - 1];
        return left && standApart(tokens[at - 2], left, right) ? ` ${right.text}` : right.text;
    })
        .join("");
}
function is({ kind, text }, symbol) {
    return kind === "symbol" && text === symbol;
}
/** The first rule that fits decides. */
function standApart(earlier, left, right) {
    if (right.kind === "newline" || is(right, ",") || is(right, "...") || is(left, ".") || is(right, "."))
        return false;
    if (left.kind === "name" && (is(right, "(") || is(right, "::")))
        return false;
    if (is(left, "::") && right.kind === "name")
        return false;
    if (is(left, ","))
        return true;
    if (left.kind === "text" || left.kind === "quote" || right.kind === "text" || right.kind === "unquote")
        return false;
    if (left.kind === "name" && left.text === "in" && earlier?.kind === "name")
        return true;
    if (is(right, "[") && (left.kind === "name" || left.kind === "number" || depthChange(left) < 0))
        return false;
    if (is(left, "!"))
        return false;
    if (is(left, "-"))
        return earlier !== undefined && !(earlier.kind === "symbol" && BEFORE_OPERAND.has(earlier.text));
    if (is(left, "{") || is(right, "}"))
        return !(is(left, "{") && is(right, "}"));
    if ((left.kind === "enter" && is(right, "{")) || (is(left, "}") && right.kind === "leave"))
        return true;
    if (left.kind === "leave" && right.kind === "enter")
        return false;
    return depthChange(left) <= 0 && depthChange(right) >= 0;
}


/***/ }),

/***/ 58969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseOutputs)
/* harmony export */ });
/* unused harmony export stringsIn */
/* harmony import */ var _hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _hcl_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96988);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);



/** Reads `output -json`, around which a wrapper or a hook may have printed lines. Undefined if there is no such JSON. */
function parseOutputs(text) {
    const document = decodeOrUndefined(text) ?? decodeOrUndefined(/^\{(?:.*\}$|[\s\S]*?^\})/m.exec(text)?.[0] ?? "");
    if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(document))
        return undefined;
    const values = new Map();
    const secrets = [];
    for (const [name, output] of document.entries) {
        if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(output))
            return undefined;
        const value = (0,_hcl_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C6)(output.entries.get("value") ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq, typeFrom(output.entries.get("type")));
        values.set(name, value);
        if (output.entries.get("sensitive") === true)
            secrets.push(...stringsIn(value));
    }
    return { values, secrets };
}
function stringsIn(value) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return [...value.entries.values()].flatMap(stringsIn);
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value))
        return value.items.flatMap(stringsIn);
    return typeof value === "string" && value !== "" ? [value] : [];
}
// The decoder's own message would quote the text, which holds secrets.
function decodeOrUndefined(text) {
    try {
        return (0,_hcl_json_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeJson */ .x)(text);
    }
    catch {
        return undefined;
    }
}
function typeFrom(description) {
    if (description === "string" || description === "number" || description === "bool")
        return description;
    const [kind, inner] = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(description) ? description.items : [];
    if (kind === "list" || kind === "set" || kind === "map")
        return { kind, element: typeFrom(inner) };
    if (kind === "tuple" && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(inner))
        return { kind, elements: inner.items.map(typeFrom) };
    if (kind === "object" && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(inner)) {
        return { kind, attributes: new Map([...inner.entries].map(([name, type]) => [name, typeFrom(type)])) };
    }
    return "dynamic";
}


/***/ }),

/***/ 32769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ variableFlagsFor)
/* harmony export */ });
/* unused harmony export variableFilesForApply */
/* harmony import */ var _hcl_write_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99091);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97691);
/* harmony import */ var _version_constraint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86999);



/** The first version in which a command takes `-var` and `-var-file`. Earlier ones refuse them. */
const SINCE = {
    tofu: {
        init: "1.8",
        show: "1.8",
        output: "1.8",
        state: "1.8",
        workspace: "1.8",
        "force-unlock": "1.8",
        apply: "1.11",
    },
    terraform: { init: "1.15", show: "1.15", state: "1.15", apply: "1.10" },
};
/** Those `-var` and `-var-file` among a plan's arguments that `command` needs too, in their order. */
function variableFlagsFor(command, reader, planArguments) {
    const since = SINCE[reader.binary.name][command];
    const takesThem = since !== undefined && (0,_version_constraint_js__WEBPACK_IMPORTED_MODULE_2__/* .meetsConstraint */ .k)(reader.binary.version.replace(/-.*/, ""), `>= ${since}`);
    return takesThem && needsThem(command, reader) ? (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .flagsIn */ .Dc)(planArguments).filter(_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .setsVariables */ .NM) : [];
}
/**
 * OpenTofu 1.8 to 1.10 needs variables to open an encrypted plan, yet refuses their flags with one. These files say the
 * same as the flags, in the order of their names. `read` gives the text of a var file.
 */
function variableFilesForApply(reader, planArguments, read) {
    if (reader.binary.name !== "tofu" || variableFlagsFor("apply", reader, planArguments).length > 0)
        return [];
    return variableFlagsFor("show", reader, planArguments).map((flag, at) => {
        const name = `${String(at).padStart(4, "0")}.auto.tfvars`;
        const path = varFileOf(flag);
        if (path !== undefined)
            return [path.endsWith(".json") ? `${name}.json` : name, read(path)];
        const [variable = "", value = ""] = (flagValue(flag, "var") ?? "").split(/=(.*)/s);
        return [name, `${variable} = ${reader.module.variables?.get(variable)?.parsed ? value : quoteHcl(value)}\n`];
    });
}
function needsThem(command, { binary, module, env }) {
    if (command !== "apply")
        return module.initReadsVariables || /\b(var|local)\./.test(env.TF_ENCRYPTION ?? "");
    // OpenTofu reads terraform.tfvars and TF_VAR_ again, and refuses the plan unless the same flags override them.
    // Terraform takes from the plan all but the ephemeral ones, which no plan holds.
    return binary.name === "tofu" || !module.variables || [...module.variables.values()].some((each) => each.ephemeral);
}


/***/ }),

/***/ 32757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ extraArguments),
/* harmony export */   o: () => (/* binding */ extraEnvironment)
/* harmony export */ });
function extraEnvironment(blocks, command) {
    return Object.assign({}, ...blocks.filter(({ commands }) => commands.includes(command)).map(({ envVars }) => envVars));
}
function extraArguments(blocks, command, exists) {
    const lastOfEach = (files) => files.filter((file, at) => files.lastIndexOf(file) === at);
    return blocks
        .filter(({ commands }) => commands.includes(command))
        .flatMap((block) => {
        const files = [...lastOfEach(block.requiredVarFiles), ...lastOfEach(block.optionalVarFiles).filter(exists)];
        return [...block.arguments, ...files.map((file) => `-var-file=${file}`)];
    });
}


/***/ }),

/***/ 8410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ backendCode),
/* harmony export */   z: () => (/* binding */ backendArguments)
/* harmony export */ });
/* harmony import */ var _hcl_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77025);
/* harmony import */ var _hcl_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96988);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28084);
/* harmony import */ var _hcl_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99091);




/** Settings that only tell Terragrunt how to create a bucket. The backend would reject them. */
const BOOTSTRAP_ONLY = {
    s3: /^((s3_bucket|dynamodb_table)_tags|accesslogging_.*|skip_(accesslogging_)?bucket_.*|bucket_sse_.*|disable_bucket_update|disable_aws_client_checksums|enable_lock_table_ssencryption)$/,
    gcs: /^(project|location|gcs_bucket_labels|skip_bucket_(versioning|creation)|enable_bucket_policy_only)$/,
};
const S3_BOOLEANS = /^(encrypt|use_lockfile|(force|use)_path_style|skip_.*)$/;
/** The backend's own settings, sorted by name. */
function settingsOf({ backend, config }) {
    const settings = new Map([...config].filter(([name]) => !BOOTSTRAP_ONLY[backend]?.test(name)));
    if (backend === "s3") {
        const table = settings.get("lock_table");
        if (table !== undefined)
            settings.set("dynamodb_table", table);
        settings.delete("lock_table");
        for (const [name, value] of settings) {
            if (S3_BOOLEANS.test(name) && (value === "true" || value === "false"))
                settings.set(name, value === "true");
        }
    }
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedEntries */ .CA)((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(settings));
}
/** What `init` is told when the backend block is the module's own. */
function backendArguments(state) {
    if (!state || state.generate)
        return [];
    return settingsOf(state)
        .filter(([, value]) => !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(value))
        .map(([name, value]) => `-backend-config=${name}=${typeof value === "string" ? value : (0,_hcl_json_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeJson */ .P)(value)}`);
}
/** A `terraform` block with the backend and the state's encryption. */
function backendCode(state) {
    const backend = block(`backend ${(0,_hcl_write_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteHcl */ .YU)(state.backend)}`, settingsOf(state).map(assignment));
    return (0,_hcl_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatGenerated */ .R)(`${block("terraform", [backend, ...encryptionCode(state.encryption)])}\n`);
}
function encryptionCode(encryption) {
    if (!encryption || encryption.size === 0)
        return [];
    const provider = encryption.get("key_provider");
    if (typeof provider !== "string") {
        throw new Error('The encryption of remote_state names no key_provider. Add one, such as key_provider = "pbkdf2".');
    }
    const settings = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedEntries */ .CA)((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(encryption)).filter(([name, value]) => name !== "key_provider" && value !== "" && !(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(value));
    return [
        block("encryption", [
            block(`key_provider ${(0,_hcl_write_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteHcl */ .YU)(provider)} "default"`, settings.map(assignment)),
            block('method "aes_gcm" "default"', [`keys = key_provider.${provider}.default`]),
            block("state", ["method = method.aes_gcm.default"]),
            block("plan", ["method = method.aes_gcm.default"]),
        ]),
    ];
}
function block(header, lines) {
    return [`${header} {`, ...lines, "}"].join("\n");
}
function assignment([name, value]) {
    return `${name} = ${(0,_hcl_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeHcl */ .Fx)(value)}`;
}


/***/ }),

/***/ 20699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ RunContext)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/terraform/module.ts
var terraform_module = __webpack_require__(99775);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/configuration.ts + 1 modules
var configuration = __webpack_require__(53108);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var eval_evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts + 5 modules
var table = __webpack_require__(84342);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/fallback/triggers.ts
var triggers = __webpack_require__(7491);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-cache.ts
var parse_cache = __webpack_require__(34093);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/reader.ts
var reader = __webpack_require__(61348);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/stack-tree.ts + 2 modules
var stack_tree = __webpack_require__(33225);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/scope.ts
var scope = __webpack_require__(83468);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/document.ts
var eval_document = __webpack_require__(24495);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var section = __webpack_require__(5231);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/render.ts






/** The merged configuration as JSON. Throws if any part but an input or a local is not known. */
function renderJson(configuration) {
    const { merged, own } = configuration;
    const document = new Map((0,section/* entriesOf */.Mc)((0,scope/* force */.s$)((0,eval_document/* documentOf */.l)(merged, own), own.parsed.body)));
    for (const key of ["inputs", "locals"]) {
        const values = document.get(key);
        if ((0,hcl_values/* isMapping */.pi)(values))
            document.set(key, blanked(values));
    }
    return (0,diagnostics/* locate */.x5)(own.parsed.body, () => (0,json/* encodeJson */.P)((0,hcl_values/* object */.Ik)(document)));
}
function blanked(value) {
    if ((0,hcl_values/* isSequence */.wZ)(value))
        return (0,hcl_values/* tuple */.PV)(value.items.map(blanked));
    if ((0,hcl_values/* isMapping */.pi)(value))
        return (0,hcl_values/* object */.Ik)(Array.from(value.entries, ([key, item]) => [key, blanked(item)]));
    return (0,hcl_values/* isUnknown */.t8)(value) ? "" : value;
}

// EXTERNAL MODULE: ./packages/core/src/hcl/convert.ts
var convert = __webpack_require__(5995);
// EXTERNAL MODULE: ./packages/core/src/plan/plan-json.ts + 1 modules
var plan_json = __webpack_require__(68816);
// EXTERNAL MODULE: ./packages/core/src/terraform/outputs.ts
var outputs = __webpack_require__(58969);
;// CONCATENATED MODULE: ./packages/core/src/terraform/planned-outputs.ts






/** The reason of the unknowns that may stand in a unit's inputs, in a plan for review. */
const AFTER_APPLY = "an output that a dependency has only once it is applied";
/**
 * From `show -json`, which gives a type only for an output that is wholly known. `rows` are the plan's own: what waits
 * for a unit further up is unknown too, though a mock may stand there.
 */
function plannedOutputs(planJson, rows = []) {
    const plan = parsePlan(planJson);
    const waiting = new Map(rows.map(({ address, waiting }) => [address, waiting?.open ?? []]));
    const partial = new Map();
    const secrets = [];
    for (const [name, change] of Object.entries(plan.output_changes ?? {})) {
        const paths = [...unknownPaths(change.after_unknown), ...(waiting.get(`output.${name}`) ?? [])];
        if (paths.length === 0)
            continue;
        const value = withUnknowns(decodeJson(JSON.stringify(change.after ?? null)), paths);
        partial.set(name, value);
        if (change.after_sensitive)
            for (const text of stringsIn(value))
                secrets.push(text);
    }
    const known = Object.entries(plan.planned_values?.outputs ?? {}).filter(([name]) => !partial.has(name));
    const outputs = parseOutputs(JSON.stringify(Object.fromEntries(known)));
    if (!outputs)
        return undefined;
    // A state keeps no output that is null.
    const values = new Map([...outputs.values].filter(([, value]) => !isNull(value)));
    const declared = Object.keys(plan.configuration?.root_module?.outputs ?? {});
    const nulls = new Set(declared.filter((name) => !values.has(name) && !partial.has(name)));
    return { values, secrets: [...outputs.secrets, ...secrets], unknown: partial, nulls };
}
function withUnknowns(value, paths) {
    if (paths.length === 0)
        return value;
    if (paths.some((path) => path.length === 0))
        return unknown(AFTER_APPLY);
    const groups = byFirstKey(paths);
    if (isSequence(value))
        return tuple(value.items.map((item, at) => withUnknowns(item, groups.get(String(at)) ?? [])));
    if (!isMapping(value))
        return unknown(AFTER_APPLY);
    const entries = new Map(value.entries);
    for (const [key, inner] of groups)
        entries.set(key, withUnknowns(entries.get(key) ?? object([]), inner));
    return object(entries);
}
/** The same outputs, for a dependent that is planned on true unknowns: nothing else has to stand in for one. */
function withTrueUnknowns(planned) {
    return { ...planned, values: new Map([...planned.values, ...planned.unknown]), unknown: new Map() };
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/edges.ts
var eval_edges = __webpack_require__(87038);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/exclusion.ts
var exclusion = __webpack_require__(88844);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/iam-role.ts
var iam_role = __webpack_require__(80362);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/typed-attributes.ts
var typed_attributes = __webpack_require__(69344);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/schema.ts
var schema = __webpack_require__(50410);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/typed-config.ts












/** Each part is evaluated when it is first looked at. One that is not wholly known throws. */
function typedConfig(configuration) {
    const file = configuration.merged;
    return {
        get terraform() {
            (0,triggers/* noteFallbackHooks */.r)(configuration);
            return terraformSettings(file.blocks("terraform")[0]);
        },
        get remoteState() {
            return file.blocks("remote_state").map(remoteState)[0];
        },
        get generate() {
            return file.blocks("generate").map(generatedFile);
        },
        get inputs() {
            return inputsOf(file);
        },
        inputLocation(name) {
            const range = inputRange(configuration, name);
            return range && (0,eval_evaluation/* locationOf */.hD)(range);
        },
        settingLocation(setting) {
            const [block] = file.blocks(setting === "source" ? "terraform" : "remote_state");
            return (0,eval_evaluation/* locationOf */.hD)((block ?? file).rangeOf(setting));
        },
        get dependencies() {
            const faults = [];
            const edges = (0,eval_edges/* dependencyEdges */.OJ)(configuration, faults);
            if (faults[0])
                throw faults[0];
            return [...new Set(edges.map(({ path }) => (0,eval_edges/* directoryAt */.Dp)(configuration.evaluation.tree, path)))];
        },
        get errors() {
            return file.blocks("errors").map(errorRules)[0];
        },
        get exclusion() {
            return (0,exclusion/* exclusionOf */.a)(file);
        },
        get preventDestroy() {
            return (0,typed_attributes/* flag */.Jt)(file, "prevent_destroy") ?? false;
        },
        get iamRole() {
            return (0,iam_role/* iamRoleOf */.J3)(file, configuration.evaluation.shared.run?.host.roleFlags);
        },
        get downloadDir() {
            return (0,typed_attributes/* text */.Qq)(file, "download_dir") || undefined;
        },
        get terraformBinary() {
            return (0,typed_attributes/* text */.Qq)(file, "terraform_binary") || undefined;
        },
        get terraformVersionConstraint() {
            return (0,typed_attributes/* text */.Qq)(file, "terraform_version_constraint") || undefined;
        },
        get terragruntVersionConstraint() {
            return (0,typed_attributes/* text */.Qq)(file, "terragrunt_version_constraint") || undefined;
        },
    };
}
/** The one place where a review may leave an upstream's output unknown. */
function inputsOf(file) {
    const inputs = file.value("inputs") ?? hcl_values/* NULL */.Cq;
    const waits = (0,hcl_values/* isMapping */.pi)(inputs) && (0,hcl_values/* findUnknown */.IX)(inputs)?.reason === AFTER_APPLY;
    return waits ? (0,section/* entriesOf */.Mc)((0,section/* untyped */.yz)(inputs)) : ((0,typed_attributes/* mapping */.pq)(file, "inputs") ?? new Map());
}
function terraformSettings(block) {
    const blocks = (type) => block?.blocks(type) ?? [];
    return {
        source: (0,typed_attributes/* text */.Qq)(block, "source"),
        extraArguments: blocks("extra_arguments").map(extraArguments),
        beforeHooks: blocks("before_hook").map(hook),
        afterHooks: blocks("after_hook").map(hook),
        errorHooks: blocks("error_hook").map(hook),
        includeInCopy: (0,typed_attributes/* texts */.Te)(block, "include_in_copy"),
        excludeFromCopy: (0,typed_attributes/* texts */.Te)(block, "exclude_from_copy"),
        copyLockFile: (0,typed_attributes/* flag */.Jt)(block, "copy_terraform_lock_file") ?? true,
    };
}
function extraArguments(block) {
    const envVars = (0,typed_attributes/* read */.LF)(block, "env_vars", (value) => Array.from((0,section/* entriesOf */.Mc)(value), ([name, item]) => [name, (0,convert/* asString */.oJ)(item)]));
    return {
        name: block.name,
        commands: (0,typed_attributes/* texts */.Te)(block, "commands"),
        arguments: (0,typed_attributes/* texts */.Te)(block, "arguments"),
        requiredVarFiles: (0,typed_attributes/* texts */.Te)(block, "required_var_files"),
        optionalVarFiles: (0,typed_attributes/* texts */.Te)(block, "optional_var_files"),
        envVars: Object.fromEntries(envVars ?? []),
    };
}
function hook(block) {
    const execute = (0,typed_attributes/* texts */.Te)(block, "execute");
    if (!execute[0]) {
        const fix = "List the program, then its arguments.";
        throw new diagnostics/* HclError */.sG({ range: block.rangeOf("execute"), summary: `The hook "${block.name}" has no command`, fix });
    }
    return {
        name: block.name,
        commands: (0,typed_attributes/* texts */.Te)(block, "commands"),
        execute,
        workingDir: (0,typed_attributes/* text */.Qq)(block, "working_dir"),
        runOnError: (0,typed_attributes/* flag */.Jt)(block, "run_on_error") ?? false,
        suppressStdout: (0,typed_attributes/* flag */.Jt)(block, "suppress_stdout") ?? false,
        enabled: (0,typed_attributes/* flag */.Jt)(block, "if") ?? true,
        onErrors: (0,typed_attributes/* texts */.Te)(block, "on_errors"),
    };
}
function remoteState(block) {
    const backend = (0,typed_attributes/* text */.Qq)(block, "backend");
    if (!backend)
        throw new diagnostics/* HclError */.sG({ range: block.rangeOf("backend"), summary: "The backend is empty", fix: "Name it." });
    const [file] = (0,typed_attributes/* read */.LF)(block, "generate", (value) => (0,section/* sectionsFromValue */.e7)(schema/* BACKEND_FILE */.Uo, value, block.rangeOf("generate"))) ?? [];
    return {
        backend,
        config: (0,typed_attributes/* mapping */.pq)(block, "config") ?? new Map(),
        encryption: (0,typed_attributes/* mapping */.pq)(block, "encryption"),
        generate: file && { path: (0,typed_attributes/* text */.Qq)(file, "path") ?? "", ifExists: (0,typed_attributes/* choice */.Yq)(file, "if_exists", schema/* IF_EXISTS */.fQ) },
        disableInit: (0,typed_attributes/* flag */.Jt)(block, "disable_init") ?? false,
        disableDependencyOptimization: (0,typed_attributes/* flag */.Jt)(block, "disable_dependency_optimization") ?? false,
    };
}
function generatedFile(block) {
    return {
        name: block.name,
        path: (0,typed_attributes/* text */.Qq)(block, "path") ?? "",
        contents: (0,typed_attributes/* text */.Qq)(block, "contents") ?? "",
        ifExists: (0,typed_attributes/* choice */.Yq)(block, "if_exists", schema/* IF_EXISTS */.fQ),
        ifDisabled: (0,typed_attributes/* choice */.Yq)(block, "if_disabled", schema/* IF_DISABLED */.To),
        commentPrefix: (0,typed_attributes/* text */.Qq)(block, "comment_prefix") ?? "# ",
        disableSignature: (0,typed_attributes/* flag */.Jt)(block, "disable_signature") ?? false,
        disable: (0,typed_attributes/* flag */.Jt)(block, "disable") ?? false,
        hclFmt: (0,typed_attributes/* flag */.Jt)(block, "hcl_fmt"),
    };
}
function errorRules(block) {
    return {
        retry: block.blocks("retry").map((rule) => ({
            name: rule.name,
            patterns: (0,typed_attributes/* texts */.Te)(rule, "retryable_errors"),
            maxAttempts: (0,typed_attributes/* wholeNumber */.rD)(rule, "max_attempts", 1),
            sleepSeconds: (0,typed_attributes/* wholeNumber */.rD)(rule, "sleep_interval_sec", 0),
        })),
        ignore: block.blocks("ignore").map((rule) => ({
            name: rule.name,
            patterns: (0,typed_attributes/* texts */.Te)(rule, "ignorable_errors"),
            message: (0,typed_attributes/* text */.Qq)(rule, "message") || undefined,
            signals: (0,typed_attributes/* mapping */.pq)(rule, "signals") ?? new Map(),
        })),
    };
}
/** The input's key in the file whose value wins, or that file's `inputs` when the key is computed. */
function inputRange({ own, autoinclude, includes }, name) {
    const merged = includes.filter(({ strategy }) => strategy !== "no_merge").map(({ layer }) => layer);
    const winner = [autoinclude, own, ...merged.reverse()].find((layer) => (0,section/* entriesOf */.Mc)(layer?.root.value("inputs")).has(name));
    const written = winner?.parsed.body.attributes.get("inputs")?.expression;
    const objects = written?.kind === "call" ? written.args : [written];
    const keys = objects.flatMap((part) => (part?.kind === "object" ? part.items.map(({ key }) => key) : []));
    return keys.findLast((key) => key.kind === "literal" && key.value === name) ?? written;
}

// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/upstream.ts







/**
 * Refuses a unit whose dependencies are missing or malformed, or lead back to it: reading their outputs would never
 * end. `verified` holds the configuration files that earlier checks found sound.
 */
function checkUpstream(unit, verified, load) {
    const { tree } = unit.evaluation.shared;
    for (const block of unit.merged.blocks("dependencies")) {
        for (const written of (0,section/* itemsOf */.S3)(block.value("paths"))) {
            const path = typeof written === "string" ? (0,paths/* resolveFrom */.dx)(unit.directory, written) : undefined;
            if (path !== undefined && tree.kind(path) === undefined)
                throw (0,eval_edges/* missingUnit */.NC)(path, block.rangeOf("paths"));
        }
    }
    const visit = (configuration, chain) => {
        for (const block of configuration.merged.blocks("dependency")) {
            const [enabled, skip, written] = ["enabled", "skip_outputs", "config_path"].map((name) => (0,eval_evaluation/* collecting */.HI)([], () => block.value(name)));
            if ((enabled ?? true) !== true || (0,hcl_values/* isUnknown */.t8)(written))
                continue;
            const range = block.rangeOf("config_path");
            if (typeof written !== "string" || written === "") {
                if (configuration === unit)
                    throw (0,eval_edges/* emptyPath */.t6)(range);
                continue;
            }
            const named = (0,paths/* resolveFrom */.dx)(configuration.directory, written);
            for (const { directory: target } of (0,eval_edges/* stackUnitsAt */.T4)(named, configuration.evaluation) ?? [{ directory: named }]) {
                const path = (0,config_files/* configFileAt */.eS)(tree, target);
                if (chain.includes(path)) {
                    const summary = `The dependencies form a cycle: ${[...chain.slice(chain.indexOf(path)), path].join(" → ")}`;
                    throw new diagnostics/* HclError */.sG({ range, summary, fix: "Remove one of these dependencies." });
                }
                if (tree.kind(path) !== "file") {
                    if (configuration === unit && !skip)
                        throw (0,eval_edges/* missingUnit */.NC)(target, range);
                }
                else if (!verified.has(path)) {
                    const upstream = load(path);
                    const [malformed] = upstream.layers.flatMap(({ parsed }) => parsed.faults);
                    if (malformed)
                        throw malformed;
                    visit(upstream, [...chain, path]);
                    verified.add(path);
                }
            }
        }
    };
    visit(unit, [unit.path]);
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/resolve.ts










function createResolver(tree) {
    const commandOutputs = new Map();
    const parses = new parse_cache/* ParseCache */.i(tree);
    const parse = (path, schema) => parses.current(path, schema);
    const verified = new Set();
    function load(configPath, host, run) {
        const shared = {
            tree,
            invocation: host,
            functions: table/* FUNCTIONS */.A,
            stacks: reader/* STACK_READER */.x,
            run,
            parse,
            readConfigs: new Map(),
            searches: new Map(),
        };
        return new configuration/* Configuration */.V(new eval_evaluation/* Evaluation */.JN(shared, [configPath]), configPath);
    }
    function runOn(host) {
        return { host, commandOutputs, pending: new Set(), lookups: new Map(), missing: new Map(), uses: new Map() };
    }
    function settle(configPath, host, produce) {
        const run = runOn(host);
        const configuration = load(configPath, host, run);
        const { faults, evaluation } = configuration;
        if (host.command !== "render")
            (0,triggers/* noteFallbackSettings */.c)(configuration);
        // A unit that falls back to Terragrunt is evaluated no further, so that its commands do not run twice.
        const failures = [];
        const produced = evaluation.fallbackReasons.length > 0
            ? undefined
            : (0,eval_evaluation/* collecting */.HI)(failures, () => ({ value: produce(configuration) }));
        if (evaluation.fallbackReasons.length > 0)
            return { kind: "fallback", reasons: evaluation.fallbackReasons };
        // Any fault may be an echo of a value that is yet to come.
        if (run.lookups.size > 0)
            return { kind: "needs-lookups", lookups: [...run.lookups.values()] };
        const shownAsBlank = host.command === "render" && produced !== undefined;
        const waiting = waitingFor(run, shownAsBlank);
        if (waiting && (faults.length === 0 || !configuration.isWhole()))
            return waiting;
        if (faults.length > 0 || produced === undefined)
            throw faults[0] ?? failures[0];
        return { kind: "resolved", value: produced.value, uses: [...run.uses.values()], warnings: messagesOf(run) };
    }
    function evaluateWhole(configuration, host) {
        if (configuration.faults[0])
            throw configuration.faults[0];
        configuration.evaluateAll();
        // The units upstream are only looked at, as in discovery: none of their commands runs.
        (0,eval_evaluation/* collecting */.HI)(configuration.faults, () => checkUpstream(configuration, verified, (path) => load(path, host)));
    }
    return {
        resolve: (configPath, host) => settle(configPath, host, (configuration) => {
            evaluateWhole(configuration, host);
            return { ...typedConfig(configuration) };
        }),
        resolvePart: (configPath, host, pick) => settle(configPath, host, (configuration) => pick(typedConfig(configuration))),
        render: (configPath, host) => settle(configPath, host, (configuration) => {
            evaluateWhole(configuration, host);
            return renderJson(configuration);
        }),
        expand(base, host, pick, options) {
            const run = runOn(host);
            const failures = [];
            const produced = (0,eval_evaluation/* collecting */.HI)(failures, () => ({ value: pick(new stack_tree.StackTree(base, { ...options, run })) }));
            if (run.lookups.size > 0)
                return { kind: "needs-lookups", lookups: [...run.lookups.values()] };
            const waiting = waitingFor(run, false);
            if (waiting)
                return waiting;
            if (produced === undefined)
                throw failures[0];
            return { kind: "resolved", value: produced.value, uses: [...run.uses.values()], warnings: [] };
        },
    };
}
function waitingFor(run, mayLackOutputs) {
    if (run.pending.size > 0)
        return { kind: "needs-outputs", configPaths: [...run.pending] };
    if (run.missing.size === 0 || mayLackOutputs)
        return undefined;
    return { kind: "no-outputs", configPaths: [...run.missing.keys()], message: messagesOf(run).join("\n") };
}
function messagesOf({ missing }) {
    return Array.from(missing.values(), (error) => error.message);
}

// EXTERNAL MODULE: ./packages/core/src/text/memoize.ts
var memoize = __webpack_require__(43114);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
;// CONCATENATED MODULE: ./packages/runner/src/aws/access.ts



const byRole = { key: (role) => JSON.stringify(role), keep: "unless-failed" };
/** The roles and identities of one run. Each role is assumed once, however many units name it. */
class AwsAccess {
    #options;
    #cleanUps = [];
    #aws = (0,memoize/* once */.O)(async () => new (await Promise.all(/* import() */[__webpack_require__.e(7196), __webpack_require__.e(9070), __webpack_require__.e(3335)]).then(__webpack_require__.bind(__webpack_require__, 3335))).Aws(this.#options.env));
    #session = (0,memoize/* memoize */.B)((role) => this.#open(role), byRole);
    #caller = (0,memoize/* memoize */.B)(async (role) => (await this.#aws()).caller(await this.#keysOf(role)), byRole);
    constructor(options) {
        this.#options = options;
    }
    async session(role) {
        return role && this.#session(role);
    }
    /** With keys in the environment Terragrunt asks as their owner, whatever the role. A state's name may rest on it. */
    async describe(field, wanted) {
        const { env } = this.#options;
        const role = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY ? undefined : wanted;
        if (field !== "accountAlias")
            return (await this.#caller(role))[field];
        return (await this.#aws()).accountAlias(await this.#keysOf(role));
    }
    close() {
        for (const cleanUp of this.#cleanUps.splice(0))
            cleanUp();
    }
    async #keysOf(role) {
        return (await this.session(role))?.keys();
    }
    async #open(role) {
        const { env, makeFolder, hide, warn } = this.#options;
        if (role.webIdentityToken && !(0,external_node_fs_.existsSync)(role.webIdentityToken))
            hide([role.webIdentityToken]);
        const assume = async () => {
            const keys = await (await this.#aws()).assume(role).catch((error) => {
                throw new Error(`Cannot assume the role ${role.arn}: ${(0,message/* messageOf */.b)(error)}\nCheck iam_role, and that the role trusts the identity that runs this.`);
            });
            hide([keys.secretAccessKey, keys.sessionToken]);
            return keys;
        };
        const [keys, { RoleSession }] = await Promise.all([assume(), Promise.all(/* import() */[__webpack_require__.e(7196), __webpack_require__.e(9070), __webpack_require__.e(706)]).then(__webpack_require__.bind(__webpack_require__, 20706))]);
        const folder = makeFolder?.();
        const session = new RoleSession(keys, { assume, folder, sourceKeyId: env.AWS_ACCESS_KEY_ID, warn });
        this.#cleanUps.push(() => {
            session.close();
            if (folder !== undefined)
                (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        });
        return session;
    }
}

// EXTERNAL MODULE: ./packages/runner/src/folder-tree.ts + 1 modules
var folder_tree = __webpack_require__(8586);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./packages/runner/src/process/lines.ts
var process_lines = __webpack_require__(37876);
;// CONCATENATED MODULE: ./packages/runner/src/process/shell.ts






/** Other shells add variables of their own to a child's environment. */
const SHELL = "/bin/dash";
/** `$$` names the shell even in a subshell, so a subshell learns its number from /proc. */
const OWN_PID = 'cd -P /proc/self && set -- "${PWD##*/}"';
/** A shell that leads a session of its own, and runs in it one program after another. */
class Shell {
    #process;
    /** Named pipes for standard output and error. The shell holds neither open, so each ends with its last writer. */
    #pipes;
    #reports = [];
    #closed;
    #wake;
    #state = "new";
    constructor(prefix) {
        this.#pipes = [`${prefix}.out`, `${prefix}.err`];
        this.#process = (0,external_node_child_process_.spawn)(SHELL, [], { cwd: "/", env: {}, detached: true, stdio: ["pipe", "ignore", "pipe"] });
        this.#closed = (0,external_node_events_.once)(this.#process, "close")
            .catch(() => { })
            .then(() => {
            this.#state = "gone";
            this.#wake?.();
        });
        const lines = (0,process_lines/* lineBuffer */.b)((line) => {
            this.#reports.push(line);
            this.#wake?.();
        });
        this.#process.stdin.on("error", () => { });
        this.#process.stderr.setEncoding("utf8").on("data", lines.write);
    }
    get isIdle() {
        return this.#state === "new" || this.#state === "idle";
    }
    /** Undefined when this program could not be started, and throws when none can. */
    async start(program) {
        const script = scriptFor(program, this.#pipes);
        // The shell would drop the character and go on.
        if (script.includes("\0"))
            return undefined;
        const isNew = this.#state === "new";
        this.#state = "busy";
        if (isNew)
            await this.#prepare();
        const open = (path) => (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        const files = [open(this.#pipes[0]), open(this.#pipes[1])];
        this.#process.stdin.write(script);
        const pid = /^started (\d+)$/.exec((await this.#nextReport()) ?? "")?.[1];
        if (pid === undefined) {
            for (const file of files)
                (0,external_node_fs_.closeSync)(file);
            this.#release(await this.#catchUp());
            return undefined;
        }
        const child = new ShellChild(Number(pid), this.#process.pid, files, this.#ending());
        // Whatever still holds a pipe would write into the output of the next program.
        child.once("close", () => this.#release(child.stdout.readableEnded && child.stderr.readableEnded));
        return child;
    }
    async close() {
        this.#process.stdin.end();
        await this.#closed;
    }
    /** A signal to the group is meant for the program. The shell must live on, to tell how that ended. */
    async #prepare() {
        const makePipes = `command -p mkfifo ${this.#pipes.map(quoted).join(" ")}`;
        this.#process.stdin.write(`trap : INT TERM HUP; ${OWN_PID} && [ "$1" = $$ ] && ${makePipes} && echo ready >&2 || exit\n`);
        if ((await this.#nextReport()) !== "ready")
            throw new Error("The shell cannot start programs here.");
    }
    /** Drops what is left of the reports on a program that did not start. */
    async #catchUp() {
        this.#process.stdin.write("echo ready >&2\n");
        for (let report = await this.#nextReport(); report !== undefined; report = await this.#nextReport()) {
            if (report === "ready")
                return true;
        }
        return false;
    }
    /** The status 143 may be an exit code too. Only for a signal does the shell first print a word, such as "Terminated". */
    async #ending() {
        let wasKilled = false;
        for (let report = await this.#nextReport(); report !== undefined; report = await this.#nextReport()) {
            const status = Number(/^ended (\d+)$/.exec(report)?.[1] ?? Number.NaN);
            if (!Number.isNaN(status))
                return wasKilled && status === 128 + external_node_os_.constants.signals.SIGTERM ? [null, "SIGTERM"] : [status, null];
            wasKilled = true;
        }
        return [null, "SIGKILL"];
    }
    #release(isFit) {
        if (!isFit)
            this.#process.stdin.end();
        else if (this.#state === "busy")
            this.#state = "idle";
    }
    /** Undefined once the shell is gone. */
    async #nextReport() {
        while (this.#reports.length === 0 && this.#state !== "gone") {
            await new Promise((resolve) => {
                this.#wake = resolve;
            });
        }
        return this.#reports.shift();
    }
}
/** Stands in for a `ChildProcess`, with its events `exit` and `close`. */
class ShellChild extends external_node_events_.EventEmitter {
    pid;
    /** The process group, which the shell leads. */
    group;
    stdout;
    stderr;
    #hasExited = false;
    constructor(pid, group, files, ending) {
        super();
        this.pid = pid;
        this.group = group;
        const reader = (fd) => new external_node_net_.Socket({ fd, readable: true, writable: false });
        this.stdout = reader(files[0]);
        this.stderr = reader(files[1]);
        const drained = [this.stdout, this.stderr].map((stream) => new Promise((end) => stream.once("close", end)));
        ending.then((how) => {
            this.#hasExited = true;
            // A brief program may have ended before anyone could listen.
            setImmediate(async () => {
                this.emit("exit", ...how);
                await Promise.all(drained);
                this.emit("close", ...how);
            });
        });
    }
    kill(signal) {
        try {
            if (!this.#hasExited)
                process.kill(this.pid, signal);
        }
        catch {
            // It has just ended.
        }
    }
}
/**
 * The program runs in the foreground, since one in the background would ignore SIGINT. Its variables are exported, not
 * given to `env`, whose arguments any user can read. A name that no shell can export ends the subshell before "started".
 */
function scriptFor({ command, args, cwd, env }, [stdout, stderr]) {
    const variables = Object.entries(env).filter(([, value]) => value !== undefined);
    const steps = [
        "exec 3>&2 2>/dev/null",
        OWN_PID,
        `cd -P ${quoted(cwd)}`,
        `[ -f ${quoted(command)} ] && [ -x ${quoted(command)} ]`,
        "unset PWD OLDPWD",
        `export ${variables.map(([name, value]) => quoted(`${name}=${value}`)).join(" ")}`,
        `exec </dev/null >${quoted(stdout)} 2>${quoted(stderr)}`,
        'echo "started $1" >&3',
        `exec ${[command, ...args].map(quoted).join(" ")} 3>&-`,
    ];
    return `(${steps.join(" && ")}); echo "ended $?" >&2\n`;
}
function quoted(word) {
    return `'${word.replaceAll("'", "'\\''")}'`;
}

;// CONCATENATED MODULE: ./packages/runner/src/process/launcher.ts



/**
 * Starts programs from a few idle shells, one at a time from each. On Linux, Node forks itself for every child, which
 * costs three times as much as a shell's fork, and more as this process grows. On macOS it does not fork.
 */
class Launcher {
    #makeFolder;
    #shells = [];
    #folder;
    #isUsable = process.platform === "linux" && (0,external_node_fs_.existsSync)(SHELL);
    /** `makeFolder` gives a new folder that only this user can read. */
    constructor(makeFolder) {
        this.#makeFolder = makeFolder;
    }
    /** Undefined when nothing was started. Starting the program directly then either works, or tells why not. */
    async start(program) {
        if (!this.#isUsable || !(0,external_node_path_.isAbsolute)(program.command) || !(0,external_node_path_.isAbsolute)(program.cwd))
            return undefined;
        try {
            return await (this.#shells.find((shell) => shell.isIdle) ?? this.#newShell()).start(program);
        }
        catch {
            // No temporary folder, no named pipes or no /proc: another shell would do no better.
            this.#isUsable = false;
            return undefined;
        }
    }
    async close() {
        this.#isUsable = false;
        await Promise.all(this.#shells.map((shell) => shell.close()));
        if (this.#folder)
            (0,external_node_fs_.rmSync)(this.#folder, { recursive: true, force: true });
    }
    #newShell() {
        this.#folder ??= this.#makeFolder();
        const shell = new Shell((0,external_node_path_.join)(this.#folder, String(this.#shells.length)));
        this.#shells.push(shell);
        return shell;
    }
}

// EXTERNAL MODULE: ./packages/runner/src/downloads/cache-home.ts
var cache_home = __webpack_require__(39229);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/layouts.ts
var layouts = __webpack_require__(17996);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/limited-cache.ts + 3 modules
var limited_cache = __webpack_require__(43566);
// EXTERNAL MODULE: ./packages/runner/src/downloads/limit/setting.ts + 1 modules
var setting = __webpack_require__(38330);
// EXTERNAL MODULE: ./packages/runner/src/providers/layout.ts
var layout = __webpack_require__(87756);
// EXTERNAL MODULE: ./packages/runner/src/providers/links.ts
var links = __webpack_require__(95409);
// EXTERNAL MODULE: ./packages/runner/src/providers/lock-file.ts
var lock_file = __webpack_require__(95608);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
;// CONCATENATED MODULE: ./packages/runner/src/providers/packages.ts








const PACKAGES = "packages";
/**
 * Unpacked providers, named by the hash that lock files give them. Only a copy that the tool has installed, and so
 * has checked, is ever taken in. `providersDir` is a unit's `.terraform/providers`.
 */
class ProviderPackages {
    #diskCache;
    /** The entries that this run stored, and so has hashed already. */
    #stored = new Set();
    #discardIfDamaged = (0,memoize/* memoize */.B)(async (name, hash) => {
        if ((await contentHash(this.#diskCache.path(name)).catch(() => undefined)) !== hash)
            await this.#diskCache.discard(name);
    }, { keep: "unless-failed" });
    constructor(diskCache) {
        this.#diskCache = diskCache;
    }
    /** The stored copy that the lock file accepts, if there is one. A damaged copy is discarded. */
    async find(provider) {
        for (const hash of provider.contentHashes) {
            const name = entryName(provider, hash);
            if (!(0,external_node_fs_.existsSync)(this.#diskCache.hold(name)))
                continue;
            if (!this.#stored.has(name))
                await this.#discardIfDamaged(name, hash);
            if ((0,external_node_fs_.existsSync)(this.#diskCache.path(name)))
                return this.#diskCache.path(name);
        }
        return undefined;
    }
    /** Before an init: links what is stored, so that the tool finds it installed. */
    async linkStored(providersDir, locked) {
        for (const provider of locked) {
            const stored = await this.find(provider);
            if (stored)
                await packages_link(stored, installedPath(providersDir, provider));
        }
    }
    /** After an init: swaps each of the unit's own copies for a link, storing those that are new. */
    async storeInstalled(providersDir, locked) {
        for (const provider of locked) {
            const installed = installedPath(providersDir, provider);
            if (!(0,external_node_fs_.existsSync)(installed) || (await linkTarget(installed)) !== undefined)
                continue;
            const stored = (await this.find(provider)) ?? (await this.#store(provider, installed));
            if (stored)
                await packages_link(stored, installed);
        }
    }
    async #store(provider, installed) {
        const hash = await contentHash(installed);
        if (!provider.contentHashes.includes(hash))
            return undefined;
        const name = entryName(provider, hash);
        return this.#diskCache.obtain(name, async (draft) => {
            await (0,promises_.rename)(installed, draft).catch(() => (0,promises_.cp)(installed, draft, { recursive: true }));
            this.#stored.add(name);
        });
    }
}
/**
 * Removes a unit's links to stored providers, and those that lead nowhere. The tool installs a provider by unpacking
 * over whatever is there, and through a link that would rewrite the copy that other units are running.
 */
async function unlinkPackages(providersDir) {
    for (const { path, target } of (0,links/* linksIn */.Lf)(providersDir)) {
        const isStored = target.includes(external_node_path_.sep + PACKAGES + external_node_path_.sep) && /-[\da-f]{64}$/.test(target);
        if (isStored || !(0,external_node_fs_.existsSync)(target))
            await (0,promises_.rm)(path);
    }
}
function entryName({ address, version }, hash) {
    return `${PACKAGES}/${address.split("/").at(-1)}-${version}-${layout/* PLATFORM */.i9}-${hash}`;
}
function installedPath(providersDir, { address, version }) {
    return (0,external_node_path_.join)(providersDir, address, version, layout/* PLATFORM */.i9);
}
function linkTarget(path) {
    return (0,promises_.readlink)(path).catch(() => undefined);
}
async function packages_link(stored, installed) {
    await (0,promises_.rm)(installed, { recursive: true, force: true });
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(installed), { recursive: true });
    await (0,promises_.symlink)(stored, installed, "junction");
}
/** Go's directory hash, which a lock file spells `h1:`. */
async function contentHash(dir) {
    const filesBelow = (prefix) => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(dir, prefix), { withFileTypes: true }).flatMap((entry) => entry.isDirectory() ? filesBelow(`${prefix}${entry.name}/`) : [prefix + entry.name]);
    const hash = (0,external_node_crypto_.createHash)("sha256");
    for (const file of filesBelow("").sort())
        hash.update(`${await (0,read_file/* hashFile */.DC)((0,external_node_path_.join)(dir, file))}  ${file}\n`);
    return hash.digest("hex");
}

// EXTERNAL MODULE: ./packages/runner/src/providers/requirements.ts
var requirements = __webpack_require__(21170);
;// CONCATENATED MODULE: ./packages/runner/src/providers/cache.ts












/** Shares providers between the units of one run, and with later runs. A cache that fails costs only time. */
class ProviderCache {
    #options;
    #warned = new Set();
    /** For each provider's version, the end of the first init that needed it. */
    #firstInits = new Map();
    #lastInCache;
    #dir;
    #limited;
    #packages;
    #redirect;
    constructor(options) {
        // A limit that is no size stops the run before anything has begun.
        (0,setting/* cacheLimit */.k)(options.env);
        this.#options = options;
    }
    /** The variables to add for every child. */
    environment(tool) {
        const { mode, env } = this.#options;
        if (mode !== "auto" || !locksItsCache(tool) || env.TF_PLUGIN_CACHE_DIR)
            return {};
        return { TF_PLUGIN_CACHE_DIR: this.#folder() };
    }
    /** For a tool that is about to choose among the providers in OpenTofu's plugin cache, or to add to them. */
    holdPluginCache() {
        this.#limited ??= limited_cache/* LimitedCache */.z.at(this.#folder(), layouts/* PROVIDERS */.xq, this.#options.env);
        this.#limited.holdAllShared();
        return this.#limited;
    }
    /** Runs one `init`, which `run` starts with the environment that it is given. */
    async initialize(request, run) {
        const { dir, env } = request;
        const { mode } = this.#options;
        const providersDir = (0,external_node_path_.resolve)(dir, env.TF_DATA_DIR || ".terraform", "providers");
        (0,links/* holdLinked */.jl)(providersDir, this.#options.env);
        await unlinkPackages(providersDir);
        if (mode === "auto" || mode === "off")
            return this.#withToolsOwnCache(request, providersDir, run);
        this.#packages ??= new ProviderPackages(this.#diskCache());
        const packages = this.#packages;
        const locked = (0,lock_file/* lockedProviders */.h)(dir);
        return this.#afterFirstInits(locked, async () => {
            await this.#bestEffort(() => packages.linkStored(providersDir, locked));
            const { TF_PLUGIN_CACHE_DIR: _unsafe, ...rest } = env;
            const result = await run(await this.#throughServer({ ...request, env: rest }));
            await this.#bestEffort(() => packages.storeInstalled(providersDir, (0,lock_file/* lockedProviders */.h)(dir)));
            return result;
        });
    }
    async close() {
        await this.#bestEffort(async () => (await this.#redirect)?.close());
    }
    async #withToolsOwnCache(request, providersDir, run) {
        const { tool, dir } = request;
        const env = { ...this.environment(tool), ...request.env };
        if (!env.TF_PLUGIN_CACHE_DIR)
            return run(env);
        if (!locksItsCache(tool))
            return this.#aloneInCache(() => run(env));
        // With no lock file OpenTofu downloads a provider again for each unit, although its cache holds it.
        const wouldRepeat = this.#options.mode === "auto" && (0,lock_file/* lockedProviders */.h)(dir).length === 0 && (0,requirements/* namesProviders */.D)(dir);
        const init = async () => run(wouldRepeat ? await this.#throughServer({ ...request, env }) : env);
        return env.TF_PLUGIN_CACHE_DIR === this.#dir ? this.#adoptingNew(dir, providersDir, init) : init();
    }
    /** Terragrunt and people put providers in the plugin cache too, so only what our own init adds may be dropped. */
    async #adoptingNew(dir, providersDir, init) {
        const [cache, root] = [this.holdPluginCache(), this.#folder()];
        const before = await this.#bestEffort(async () => new Set((0,links/* providersIn */.Sj)(root).map(({ name }) => name)));
        const adopt = (names) => {
            for (const name of names)
                if (before?.has(name) === false)
                    cache.adopt(name);
        };
        // Those of the lock file first, since a killed init leaves no link.
        adopt((0,lock_file/* lockedProviders */.h)(dir).map(({ address, version }) => (0,external_node_path_.join)(address, version, layout/* PLATFORM */.i9)));
        try {
            return await init();
        }
        finally {
            await this.#bestEffort(async () => {
                (0,links/* holdLinked */.jl)(providersDir, this.#options.env);
                const targets = (0,links/* linksIn */.Lf)(providersDir).map(({ target }) => (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(target)));
                adopt(targets.filter((name) => layouts/* PROVIDERS */.xq.shared?.test(name)));
            });
        }
    }
    /** Inits that overlap corrupt a plugin cache that the tool does not lock. */
    #aloneInCache(init) {
        if (this.#lastInCache) {
            this.#warn("TF_PLUGIN_CACHE_DIR is unsafe to share with this tool, so inits take turns. Use --provider-cache.");
        }
        const ended = Promise.allSettled([this.#lastInCache]).then(init);
        this.#lastInCache = ended;
        return ended;
    }
    /** One unit installs a locked provider while the others wait, so that they need only link to it. */
    #afterFirstInits(locked, init) {
        const keys = locked.map(({ address, version }) => `${address} ${version}`);
        const ended = Promise.allSettled(keys.map((key) => this.#firstInits.get(key))).then(init);
        for (const key of keys)
            if (!this.#firstInits.has(key))
                this.#firstInits.set(key, ended);
        return ended;
    }
    async #throughServer({ tool, dir, env }) {
        const file = await this.#bestEffort(async () => {
            this.#redirect ??= Promise.all(/* import() */[__webpack_require__.e(7196), __webpack_require__.e(3880)]).then(__webpack_require__.bind(__webpack_require__, 53880)).then(({ Redirect }) => new Redirect(this.#diskCache(), this.#options.env, (message) => this.#warn(message)));
            return (await this.#redirect).configFile(tool.name, dir, env, this.#options.registries ?? []);
        });
        return file ? { ...env, TF_CLI_CONFIG_FILE: file } : env;
    }
    async #bestEffort(work) {
        try {
            return await work();
        }
        catch (error) {
            this.#warn(`Going on without part of the provider cache: ${(0,message/* messageOf */.b)(error)}`);
            return undefined;
        }
    }
    #warn(message) {
        if (!this.#warned.has(message))
            this.#options.warn(message);
        this.#warned.add(message);
    }
    #diskCache() {
        return (0,layout/* diskCacheIn */.LT)(this.#folder(), this.#options.env);
    }
    #folder() {
        if (this.#dir)
            return this.#dir;
        const wanted = this.#options.dir ?? (0,layout/* providerCacheDir */.Pn)(this.#options.env);
        this.#dir = (0,cache_home/* writableOrTemporary */.XI)(wanted);
        if (this.#dir !== wanted)
            this.#warn(`Cannot write to ${wanted}, so providers are kept for this run only.`);
        return this.#dir;
    }
}
/** OpenTofu 1.10 began to lock its plugin cache. */
function locksItsCache({ name, version }) {
    const [major = 0, minor = 0] = version.replace(/^v/, "").split(".").map(Number);
    return name === "tofu" && (major > 1 || (major === 1 && minor >= 10));
}

// EXTERNAL MODULE: ./packages/runner/src/sources/catalogs.ts
var catalogs = __webpack_require__(91874);
// EXTERNAL MODULE: ./packages/runner/src/sources/store.ts + 2 modules
var store = __webpack_require__(99836);
// EXTERNAL MODULE: ./packages/runner/src/tools/on-path.ts
var on_path = __webpack_require__(83350);
// EXTERNAL MODULE: ./packages/runner/src/tools/ask-version.ts
var ask_version = __webpack_require__(80821);
;// CONCATENATED MODULE: ./packages/runner/src/execution/binary.ts




/** `wanted` is a name or a path. Without it, `tofu` is preferred to `terraform`. */
async function resolveBinary(wanted, { cwd, env, sha256, log }) {
    const names = wanted === undefined ? ["tofu", "terraform"] : [wanted];
    const [path] = names.flatMap((name) => (0,on_path/* findProgram */.Kp)(name, cwd, env) ?? []);
    if (path === undefined) {
        const fault = wanted === undefined ? "Neither tofu nor terraform is on PATH" : `There is no program ${wanted}`;
        throw new Error(`${fault}. Install OpenTofu or Terraform, or name the binary with --tf-path or TG_TF_PATH.`);
    }
    if (sha256 !== undefined)
        await verify(path, sha256);
    log.debug(`Running command: ${path} --version`);
    const { exitCode, stdout, stderr } = await (0,ask_version/* askVersion */.q)(path, { cwd, env });
    const [, product, version] = /^(\S+) v?(\d+\.\d+\.\d+\S*)/m.exec(stdout) ?? [];
    if (exitCode !== 0 || version === undefined) {
        throw new Error(`${path} --version gave no version. Is it OpenTofu or Terraform?\n${stdout}${stderr}`.trimEnd());
    }
    log.info(`Using ${product} ${version} at ${path}`);
    return { path, name: product === "OpenTofu" ? "tofu" : "terraform", version, title: `${product} ${version}` };
}
async function verify(path, expected) {
    const actual = await (0,read_file/* hashFile */.DC)(path);
    if (actual === expected.trim().toLowerCase())
        return;
    throw new Error(`${path} has the SHA-256 ${actual}, not the pinned ${expected}, so it was not run. Install the intended ${(0,external_node_path_.basename)(path)}, or update the pin.`);
}

// EXTERNAL MODULE: ./packages/runner/src/execution/layout.ts
var execution_layout = __webpack_require__(64264);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/host.ts
var host = __webpack_require__(74932);
// EXTERNAL MODULE: ./packages/runner/src/process/run-child.ts
var run_child = __webpack_require__(33877);
;// CONCATENATED MODULE: ./packages/runner/src/execution/lookups.ts







/** What the configurations of one run ask of AWS and of sops. An answer is kept, and a failure is not. */
class Lookups {
    #options;
    #aws;
    #known = new Map();
    fetch = (0,memoize/* memoize */.B)((lookup) => this.#fetch(lookup), { key: host/* lookupKey */.k, keep: "while-pending" });
    constructor(options, aws) {
        this.#options = options;
        this.#aws = aws;
    }
    known(lookup) {
        return this.#known.get((0,host/* lookupKey */.k)(lookup));
    }
    /** All that sops has decrypted so far. */
    secrets() {
        return [...this.#known.values()].flatMap(({ secrets = [] }) => secrets);
    }
    async #fetch(lookup) {
        const answer = await (lookup.kind === "sops"
            ? this.#decrypt(lookup.path)
            : this.#aws.describe(lookup.field, lookup.role).then((text) => ({ kind: "found", text }), (error) => ({ kind: "failed", error: (0,message/* messageOf */.b)(error) })));
        if (answer.kind === "found")
            this.#known.set((0,host/* lookupKey */.k)(lookup), answer);
        return answer;
    }
    async #decrypt(path) {
        const { cwd, env, signal, findSops, hide } = this.#options;
        const command = findSops
            ? await findSops((0,external_node_path_.dirname)(path)).catch((error) => error)
            : (0,on_path/* findOnPath */.aY)("sops", env)[0];
        if (typeof command !== "string")
            return { kind: "unavailable", reason: command?.message.split(/\.?\n/)[0] ?? "there is no sops on PATH" };
        // A .sops.yaml could change the layout of the text, and Terragrunt reads none.
        const args = ["--config", "/dev/null", "--decrypt", path];
        const { exitCode, stdout: text, stderr } = await (0,run_child/* runChild */.w)({ command, args, cwd, env, signal });
        if (exitCode !== 0)
            return { kind: "failed", error: stderr.trim() || `sops exited with ${exitCode}` };
        if (text.includes("\uFFFD"))
            return { kind: "failed", error: "what it holds is not UTF-8 text" };
        const { sopsSecrets } = await __webpack_require__.e(/* import() */ 3699).then(__webpack_require__.bind(__webpack_require__, 33699));
        const secrets = sopsSecrets(path, (0,read_file/* readText */.yR)(path) ?? "", text);
        hide?.(secrets);
        return { kind: "found", text, secrets };
    }
}

// EXTERNAL MODULE: ./packages/runner/src/execution/scratch.ts
var scratch = __webpack_require__(75902);
// EXTERNAL MODULE: ./packages/runner/src/execution/settings.ts
var settings = __webpack_require__(5807);
;// CONCATENATED MODULE: ./packages/runner/src/execution/context.ts



















/** What the units of one run share. */
class RunContext {
    options;
    settings;
    /** What any configuration is told, whatever the command. */
    invocation;
    tree;
    resolver;
    sources;
    catalogs;
    providers;
    aws;
    lookups;
    inspectModule = (0,terraform_module/* createModuleInspector */.oc)(readCode);
    /** By configuration file: the units whose working copies this run has made. */
    prepared = new Map();
    /** By configuration file. A command that may change a unit's state deletes its entry. */
    outputs = new Map();
    /** By folder: the commit or digest of a fetched package, as it was before any plan could write in it. */
    packageIds = new Map();
    #launcher;
    #fetchedInto = new Set();
    #binary = (0,memoize/* memoize */.B)(this.#resolveBinary.bind(this), {
        key: (wanted, cwd, version) => JSON.stringify([wanted, this.options.findBinary && cwd, version]),
    });
    #turns = new Map();
    constructor(options) {
        const { cwd, env, signal, log } = options;
        // Every running child listens.
        (0,external_node_events_.setMaxListeners)(0, signal);
        this.options = options;
        this.settings = (0,settings/* readSettings */.s)({ ...env, ...options.overrides }, cwd);
        const platform = process.platform === "win32" ? "windows" : process.platform;
        this.invocation = { env, features: this.settings.features, platform };
        this.tree = (0,folder_tree/* folderTree */.jD)((0,folder_tree/* repositoryRoot */.Hn)(cwd) ?? (0,folder_tree/* repositoryRoot */.Hn)((0,external_node_fs_.realpathSync)(cwd)) ?? cwd);
        this.resolver = createResolver(this.tree);
        this.sources = new store.SourceStore({ env, signal });
        this.catalogs = new catalogs/* FetchedCatalogs */.u(this.sources, {
            pins: options.catalogPins,
            redirect: (address) => (0,execution_layout/* mappedSource */.HY)(address, this.settings),
        });
        this.providers = new ProviderCache({
            env,
            mode: options.unattended && this.settings.providerCache === "auto" ? "safest" : this.settings.providerCache,
            dir: this.settings.providerCacheDir,
            registries: this.settings.providerRegistries,
            warn: log.warn,
        });
        this.aws = new AwsAccess({
            env,
            makeFolder: options.unattended ? () => (0,scratch/* scratchDirectory */.w)(env) : undefined,
            hide: (secrets) => options.hide?.(secrets),
            warn: options.warn ?? log.warn,
        });
        this.lookups = new Lookups(options, this.aws);
    }
    /** The binary for the unit in `directory`, whose `terraform_binary` is `configured`. A project's `tool` comes first. */
    binary(directory, configured, tool) {
        const own = configured?.includes("/") ? (0,external_node_path_.resolve)(directory, configured) : configured || undefined;
        return this.#binary(tool?.name ?? this.settings.tfPath ?? own, directory, tool?.version);
    }
    /** Where tools are installed for each unit, a hook that calls `tofu` or `terraform` must reach that unit's. */
    pathTo({ path }) {
        const { env, findBinary } = this.options;
        return findBinary ? { PATH: (0,on_path/* pathLeadingTo */.ZI)([path], env) } : {};
    }
    configFile(directory) {
        const { configName } = this.settings;
        const path = configName === undefined ? (0,config_files/* configFileIn */.kU)(this.tree, directory) : (0,external_node_path_.resolve)(directory, configName);
        if (path !== undefined && (0,external_node_fs_.existsSync)(path))
            return path;
        throw new Error(`There is no ${configName ?? "terragrunt.hcl"} in ${directory}. Run this in a unit's directory, name one with --working-dir, or use: tfpr run --all`);
    }
    /** A unit's path from the repository's root. */
    label(directory) {
        return (0,external_node_path_.relative)(this.tree.root, directory) || ".";
    }
    /** Runs `action` once all earlier actions on that directory have ended. */
    exclusively(directory, action) {
        const turn = (this.#turns.get(directory) ?? Promise.resolve()).then(action, action);
        this.#turns.set(directory, turn);
        return turn;
    }
    /** Whether to drop what earlier runs fetched to `path`: in a pull request, and only once, since saved plans need it. */
    fetchesAfresh(path) {
        const first = !this.#fetchedInto.has(path);
        this.#fetchedInto.add(path);
        return first && this.options.unattended === true && this.settings.autoInit;
    }
    /** For a run of many units. From now on the tool is started by `launcher`. */
    expectManyChildren() {
        this.#launcher ??= new Launcher(() => (0,scratch/* scratchDirectory */.w)(this.options.env));
    }
    get launcher() {
        return this.#launcher;
    }
    async close() {
        this.aws.close();
        await Promise.all([this.providers.close(), this.#launcher?.close()]);
    }
    /** It is asked for its version in a unit, because a version manager's shim answers by the pins found there. */
    async #resolveBinary(wanted, cwd, version) {
        const { env, log, findBinary } = this.options;
        const provided = findBinary && (wanted === undefined || wanted === "tofu" || wanted === "terraform");
        const named = provided ? await findBinary(cwd, wanted && { name: wanted, version }) : wanted;
        return resolveBinary(named, { cwd, env, sha256: this.settings.tfSha256, log });
    }
}
function readCode(directory) {
    const entries = (0,external_node_fs_.existsSync)(directory) ? (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true }) : [];
    return entries
        .filter((entry) => terraform_module/* CODE_FILE */.t7.test(entry.name) && !entry.isDirectory())
        .map(({ name }) => [name, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, name), "utf8")]);
}


/***/ }),

/***/ 59833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ readOutputs)
});

// UNUSED EXPORTS: openForReading

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/terraform/outputs.ts
var terraform_outputs = __webpack_require__(58969);
// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(97691);
;// CONCATENATED MODULE: ./packages/core/src/terraform/split-apply.ts

// One `apply` or `destroy` plans and then applies. To stop between the two, its arguments are shared out.
/** These decide what a plan holds, and so come too late for a saved one. */
const PLANNING = /^(var|var-file|target|target-file|exclude|exclude-file|replace|refresh|refresh-only|invoke)$/;
const FOR_BOTH = /^(lock|lock-timeout|parallelism)$/;
/**
 * The flags of the plan that an apply makes. Those that only `plan` is given made the reviewed plan, so they stay, but
 * beneath the apply's own: a later flag wins.
 */
function flagsForPlanning(ofPlan, ofApply) {
    const own = flagsIn(ofApply).filter((flag) => PLANNING.test(nameOf(flag)) || FOR_BOTH.test(nameOf(flag)));
    const repeated = new Set(own.map((flag) => flag.join("=")));
    return [...flagsIn(ofPlan).filter((flag) => !repeated.has(flag.join("="))), ...own].flat();
}
/** What is left of an apply's flags for its saved plan. An operand would name another plan, and goes too. */
function flagsForApplying(ofApply) {
    return flagsIn(ofApply)
        .filter((flag) => !PLANNING.test(nameOf(flag)) && nameOf(flag) !== "destroy")
        .flat();
}
/** Of the variables set for `plan` alone, those that say what is planned. The rest may be a reader's credentials. */
function planSettingsIn(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => /^TF_(VAR_|WORKSPACE$|ENCRYPTION$)/.test(name)));
}

// EXTERNAL MODULE: ./packages/core/src/terraform/variable-flags.ts
var variable_flags = __webpack_require__(32769);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/fallback/terragrunt-log.ts
function dependencyNotes(log) {
    const found = (pattern) => [...log.matchAll(pattern)].map(([, text = ""]) => text);
    return {
        mocked: found(/Config (.+) is a dependency of .+ that has no outputs, but mock outputs provided/g),
        withoutOutputs: found(/^(?:[\s*]*|.*: )([./].*) is a dependency of .+ but detected no outputs/gm),
        lackingAttribute: found(/Unsupported attribute.*\n(?:.*\n){0,3}?.*dependency\.([\w-]+)\.outputs\b/g),
    };
}
function lacksOutputs(log) {
    const { withoutOutputs, lackingAttribute } = dependencyNotes(log);
    return withoutOutputs.length + lackingAttribute.length > 0;
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/resolve/extra-arguments.ts
var extra_arguments = __webpack_require__(32757);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/resolve/remote-state.ts
var remote_state = __webpack_require__(8410);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/runner/src/log.ts
var src_log = __webpack_require__(91291);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
// EXTERNAL MODULE: ./packages/runner/src/execution/scratch.ts
var scratch = __webpack_require__(75902);
;// CONCATENATED MODULE: ./packages/runner/src/execution/backend-outputs.ts






/** Runs `output -json` in an empty module that has only the backend, so that nothing is downloaded. */
async function readFromBackend({ options, aws }, query) {
    const workspace = (0,read_file/* readText */.yR)((0,external_node_path_.join)(query.workingDir, ".terraform/environment"));
    const given = {
        ...(workspace && { TF_WORKSPACE: workspace }),
        ...options.env,
        ...query.env,
        TF_DATA_DIR: ".terraform",
    };
    const role = await aws.session(query.iamRole);
    const env = (await role?.forTool(given, query.workingDir)) ?? given;
    const cwd = (0,scratch/* scratchDirectory */.w)(options.env);
    const request = {
        command: query.binary.path,
        cwd,
        env,
        signal: options.signal,
        log: (0,src_log/* quietLogger */.V)(options.log),
        stdout: "hidden",
    };
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, query.syntax === "json" ? "backend.tf.json" : "backend.tf"), query.code);
        const init = await (0,logged_process/* runLogged */.Eb)({ ...request, args: ["init", "-get=false", "-input=false", "-no-color"] });
        return init.failed ? init : await (0,logged_process/* runLogged */.Eb)({ ...request, args: ["output", "-json"] });
    }
    finally {
        (0,external_node_fs_.rmSync)(cwd, { recursive: true, force: true });
    }
}
/** The local backend's paths start at the working directory, so from anywhere else they must be absolute. */
function withAbsolutePaths(state, workingDir) {
    if (state.backend !== "local")
        return state;
    const config = new Map(state.config);
    for (const [name, fallback] of Object.entries({ path: "terraform.tfstate", workspace_dir: "terraform.tfstate.d" })) {
        const written = config.get(name);
        config.set(name, (0,external_node_path_.resolve)(workingDir, typeof written === "string" ? written : fallback));
    }
    return { ...state, config };
}

// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(34861);
// EXTERNAL MODULE: ./packages/runner/src/execution/fallback.ts
var fallback = __webpack_require__(41848);
// EXTERNAL MODULE: ./packages/runner/src/execution/hooks.ts
var hooks = __webpack_require__(65852);
// EXTERNAL MODULE: ./packages/runner/src/execution/layout.ts
var layout = __webpack_require__(64264);
// EXTERNAL MODULE: ./packages/runner/src/execution/prepared-unit.ts
var prepared_unit = __webpack_require__(41690);
// EXTERNAL MODULE: ./packages/runner/src/execution/retry.ts
var retry = __webpack_require__(60522);
// EXTERNAL MODULE: ./packages/runner/src/execution/terragrunt.ts + 1 modules
var terragrunt = __webpack_require__(37899);
// EXTERNAL MODULE: ./packages/runner/src/execution/tool-command.ts + 4 modules
var tool_command = __webpack_require__(59404);
// EXTERNAL MODULE: ./packages/runner/src/execution/working-copy.ts + 6 modules
var working_copy = __webpack_require__(85171);
;// CONCATENATED MODULE: ./packages/runner/src/execution/dependency-outputs.ts




















const OUTPUT = ["output", "-json"];
/** A unit's outputs, read once until its state may have changed. They are empty when it has no state. */
function readOutputs(context, configPath) {
    return (0,maps/* getOrAdd */.P)(context.outputs, configPath, () => read(context, configPath));
}
async function read(context, configPath) {
    const { last } = await (0,retry/* withRetries */.L)(context, { rules: undefined, log: context.options.log }, () => readByCheapestMeans(context, configPath));
    const problem = `Cannot read the outputs of ${context.label((0,external_node_path_.dirname)(configPath))}: `;
    // Terragrunt cannot run a unit whose own dependencies lack outputs. The mocks that result are never applied.
    if (last.failed && context.options.unattended && lacksOutputs(last.stderr))
        return { values: new Map(), secrets: [] };
    if (last.failed)
        throw new logged_process/* ProcessFailure */.iq(last, problem);
    const outputs = (0,terraform_outputs/* parseOutputs */.Q)(last.stdout);
    if (!outputs)
        throw new Error(`${problem}${last.title} -json did not print them as JSON.`);
    return outputs;
}
/** The cheapest way first: a working copy that this run has made, then the backend alone, then a new working copy. */
async function readByCheapestMeans(context, configPath) {
    const everyUnit = (0,fallback/* fallbackForRun */.Jd)(context);
    if (everyUnit)
        return readWithTerragrunt(context, configPath, everyUnit);
    const prepared = await context.prepared.get(configPath)?.catch(() => undefined);
    if (prepared)
        return readInCopy(context, prepared);
    const basics = await evaluatePart(context, configPath, ({ remoteState, iamRole, terraformBinary, downloadDir }) => ({
        remoteState,
        iamRole,
        terraformBinary,
        downloadDir,
    }));
    if (basics.kind === "fallback")
        return readWithTerragrunt(context, configPath, (0,fallback/* fallbackFor */.oA)(context, basics.reasons));
    const binary = await context.binary((0,external_node_path_.dirname)(configPath), basics.value.terraformBinary);
    const direct = await readFromRemoteState(context, configPath, basics.value, binary);
    // The module may hold what the backend lacks, such as the rest of its settings or the state's encryption.
    return direct && !direct.failed ? direct : readFromNewCopy(context, configPath, binary);
}
async function readFromRemoteState(context, configPath, { remoteState, iamRole, downloadDir }, binary) {
    if (!remoteState || remoteState.disableDependencyOptimization)
        return undefined;
    const settings = await evaluatePart(context, configPath, ({ terraform: { source, extraArguments } }) => ({
        source,
        extraArguments,
    })).catch((error) => {
        if (error instanceof evaluate/* MissingOutputs */.F7)
            return undefined;
        throw error;
    });
    const { source, extraArguments } = settings?.kind === "resolved" ? settings.value : prepared_unit/* NO_CONFIG */.H.terraform;
    if (extraArguments.some((block) => block.arguments.some((arg) => /^--?backend-config/.test(arg))))
        return undefined;
    const workingDir = (0,layout/* workingDirOf */.mp)({ directory: (0,external_node_path_.dirname)(configPath), source, downloadDir, named: false }, context.settings);
    const env = { ...(0,extra_arguments/* extraEnvironment */.o)(extraArguments, "init"), ...(0,extra_arguments/* extraEnvironment */.o)(extraArguments, "output") };
    return readFromBackend(context, {
        code: (0,remote_state/* backendCode */.s)(withAbsolutePaths(remoteState, workingDir)),
        binary,
        workingDir,
        env,
        iamRole,
    });
}
/** A working copy in which to read a unit's state. `args` are what the configuration is told is being run. */
async function openForReading(context, configPath, args) {
    const everyUnit = fallbackForRun(context);
    if (everyUnit)
        return everyUnit;
    const named = await evaluatePart(context, configPath, ({ terraformBinary }) => terraformBinary, args);
    if (named.kind === "fallback")
        return fallbackFor(context, named.reasons);
    return newCopy(context, { configPath, args, binary: await context.binary(dirname(configPath), named.value) }, false);
}
/** Inputs are left out while the module can do without, since they may need the outputs of further units. */
async function newCopy(context, request, withInputs) {
    const { configPath, args, binary } = request;
    const whole = await evaluatePart(context, configPath, (config) => ({
        ...prepared_unit/* NO_CONFIG */.H,
        terraform: { ...config.terraform },
        remoteState: config.remoteState,
        generate: config.generate,
        iamRole: config.iamRole,
        downloadDir: config.downloadDir,
        settingLocation: config.settingLocation,
        ...(withInputs && { inputs: config.inputs }),
    }), args);
    if (whole.kind === "fallback")
        return (0,fallback/* fallbackFor */.oA)(context, whole.reasons);
    const config = whole.value;
    const layout = (0,fallback/* layoutOrFallback */.iQ)(context, configPath, config, false);
    if ("reason" in layout)
        return layout;
    const log = (0,src_log/* quietLogger */.V)(context.options.log);
    const copy = await (context.prepared.get(configPath) ??
        (0,working_copy/* prepareWorkingCopy */.m)(context, { configPath, config, layout, binary, log }));
    return copy.module.initReadsVariables && !withInputs ? newCopy(context, request, true) : { ...copy, config };
}
async function readFromNewCopy(context, configPath, binary) {
    const copy = await newCopy(context, { configPath, args: OUTPUT, binary }, false);
    if ("reason" in copy)
        return readWithTerragrunt(context, configPath, copy);
    const { config } = copy;
    const { terraform, iamRole } = config;
    const customized = ["init", "output"].some((name) => (0,hooks/* hasHooks */.B)(terraform, name) || terraform.extraArguments.some(({ commands }) => commands.includes(name)));
    const code = customized || config.remoteState ? undefined : copy.module.stateCode;
    const direct = code && (await readFromBackend(context, { code, binary, workingDir: copy.workingDir, env: {}, iamRole }));
    return direct && !direct.failed ? direct : readInCopy(context, copy);
}
function readInCopy(context, unit) {
    const { remoteState } = unit.config;
    // As under Terragrunt, hooks run only where the backend alone could not have answered.
    const query = remoteState !== undefined && !remoteState.disableDependencyOptimization;
    const blocks = unit.config.terraform.extraArguments;
    // An encrypted state opens only with the key that the plan has.
    const { TF_WORKSPACE: _own, ...env } = planSettingsIn((0,extra_arguments/* extraEnvironment */.o)(blocks, "plan"));
    const reader = { ...context.options.env, ...env, ...(0,extra_arguments/* extraEnvironment */.o)(blocks, "output") };
    const own = (0,variable_flags/* variableFlagsFor */.p)("output", { ...unit, env: reader }, (0,tool_command/* addedArguments */.l7)(unit, "output")).flat();
    return (0,tool_command/* runToolCommand */.vB)(context, unit, {
        args: [...OUTPUT, ...(0,tool_command/* borrowedVariables */.UI)(unit, "output", reader), ...own],
        env,
        log: (0,src_log/* quietLogger */.V)(context.options.log),
        stdout: "hidden",
        query,
    });
}
function readWithTerragrunt(context, configPath, fallback) {
    const log = (0,src_log/* quietLogger */.V)(context.options.log);
    return (0,terragrunt/* runTerragrunt */.w)(context, {
        configPath,
        fallback,
        args: ["run", "--", ...OUTPUT],
        log,
        stdout: "hidden",
        env: { TG_SOURCE: "" },
    });
}
function evaluatePart(context, configPath, pick, args = OUTPUT) {
    const log = (0,src_log/* quietLogger */.V)(context.options.log);
    const evaluation = {
        configPath,
        args,
        log,
        mockMissingState: true,
        readOutputs: (path) => readOutputs(context, path),
    };
    return (0,evaluate/* evaluate */._3)(context, evaluation, (host) => context.resolver.resolvePart(configPath, host, pick));
}


/***/ }),

/***/ 92306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** The short name that Terragrunt gives to a text, as in `.terragrunt-cache/<digest>/<digest>`. */
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha1").update(text).digest("base64url");
}


/***/ }),

/***/ 34861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ MissingOutputs),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   c6: () => (/* binding */ hostFor)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _tf_pr_ops_core_terragrunt_eval_host__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74932);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64264);





/** A unit needs outputs that its dependencies do not have yet, and no mock may stand in. */
class MissingOutputs extends Error {
    configPaths;
    constructor(message, configPaths) {
        super(message);
        this.configPaths = configPaths;
    }
}
const MAX_COMMAND_OUTPUT_BYTES = 64 << 20;
/** The world as a configuration sees it. It knows only the outputs in `fetched`. */
function hostFor(context, { configPath, args, log, mockMissingState }, fetched = new Map()) {
    const { options, settings } = context;
    return {
        ...context.invocation,
        command: args[0] ?? "",
        args,
        sourceOverride: settings.source,
        mockMissingState,
        system: {
            home: options.env.HOME ?? "/",
            workingDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(configPath),
            now: () => new Date(),
            randomBytes: node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes,
        },
        workingDirectory: (path, source) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .workingDirOf */ .mp)({ directory: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), source, downloadDir: undefined, named: false }, settings),
        outputs: (path) => fetched.get(path)?.values,
        lookUp: (lookup) => context.lookups.known(lookup),
        roleFlags: settings.role,
        runCommand: (request) => runCommand(context, request, log),
    };
}
/** Asks the resolver, fetching the outputs and secrets that it needs until it has an answer. */
async function evaluate(context, evaluation, ask) {
    const fetched = new Map();
    const planned = new Map();
    const answers = new Map();
    const lookUp = (lookup) => {
        const known = answers.get((0,_tf_pr_ops_core_terragrunt_eval_host__WEBPACK_IMPORTED_MODULE_3__/* .lookupKey */ .k)(lookup)) ?? context.lookups.known(lookup);
        if (known)
            answers.set((0,_tf_pr_ops_core_terragrunt_eval_host__WEBPACK_IMPORTED_MODULE_3__/* .lookupKey */ .k)(lookup), known);
        return known;
    };
    const host = {
        ...hostFor(context, evaluation, fetched),
        plannedOutputs: (path) => planned.get(path),
        lookUp,
    };
    for (;;) {
        const answer = ask(host);
        if (answer.kind === "no-outputs")
            throw new MissingOutputs(answer.message, answer.configPaths);
        if (answer.kind === "fallback")
            return answer;
        if (answer.kind === "resolved") {
            const sources = [...fetched.values(), ...planned.values(), ...answers.values()];
            return { ...answer, secrets: sources.flatMap(({ secrets = [] }) => secrets) };
        }
        if (answer.kind === "needs-lookups") {
            for (const lookup of answer.lookups)
                answers.set((0,_tf_pr_ops_core_terragrunt_eval_host__WEBPACK_IMPORTED_MODULE_3__/* .lookupKey */ .k)(lookup), await context.lookups.fetch(lookup));
            continue;
        }
        // All are awaited, so that a failure leaves no child running behind our back.
        const reads = answer.configPaths.map(async (path) => {
            const plan = await evaluation.readPlannedOutputs?.(path);
            if (plan)
                planned.set(path, plan);
            fetched.set(path, await evaluation.readOutputs(path));
        });
        await Promise.allSettled(reads);
        await Promise.all(reads);
    }
}
/** Evaluation is synchronous, and so is `run_cmd`. */
function runCommand({ options }, { argv, directory, quiet }, log) {
    const [command = "", ...args] = argv;
    log.debug(`Running command: ${quiet ? command : argv.join(" ")}`);
    const { status, error, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(command, args, {
        cwd: directory,
        env: options.env,
        encoding: "utf8",
        maxBuffer: MAX_COMMAND_OUTPUT_BYTES,
        stdio: ["ignore", "pipe", "pipe"],
    });
    if (error)
        return { ok: false, error: error.message };
    if (status !== 0)
        return { ok: false, error: `exit status ${status}\n${stderr}`.trimEnd() };
    // What it prints often is a secret that nobody marked quiet, and a pull request's report has many readers.
    const shown = (quiet || options.unattended ? "" : stdout) + stderr;
    if (shown !== "") {
        const sink = log.child({
            program: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(command),
            title: `run_cmd ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(command)}`,
            args: [],
            stdout: "aside",
        });
        sink.write(shown, "stdout");
        sink.end();
    }
    return { ok: true, stdout };
}


/***/ }),

/***/ 41848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jd: () => (/* binding */ fallbackForRun),
/* harmony export */   iQ: () => (/* binding */ layoutOrFallback),
/* harmony export */   oA: () => (/* binding */ fallbackFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64264);


/** Why every unit of this run goes to Terragrunt, if they do. */
function fallbackForRun({ options, settings }) {
    if (options.engine === "terragrunt")
        return { kind: "fallback", reason: "the engine is set to terragrunt" };
    return settings.credentialsFrom ? { kind: "fallback", reason: `${settings.credentialsFrom} is set` } : undefined;
}
function fallbackFor(context, reasons) {
    const places = reasons.map(({ file, line, feature }) => `${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(context.tree.root, file)}:${line} uses ${feature}`);
    return { kind: "fallback", reason: places.join("; ") };
}
/** Where a unit that could be evaluated will run: in a working copy of ours, or under Terragrunt. */
function layoutOrFallback(context, configPath, config, named) {
    const { remoteState, terraform, downloadDir } = config;
    if (context.settings.backendBootstrap &&
        remoteState &&
        !remoteState.disableInit &&
        /^(s3|gcs)$/.test(remoteState.backend)) {
        return fallbackFor(context, [
            { feature: `backend bootstrap for ${remoteState.backend}`, ...config.settingLocation("backend") },
        ]);
    }
    const layout = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .layoutOf */ .aH)({ directory: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(configPath), source: terraform.source, downloadDir, named }, context.settings);
    return "reason" in layout
        ? fallbackFor(context, [{ feature: layout.reason, ...config.settingLocation("source") }])
        : layout;
}


/***/ }),

/***/ 32666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ clearDirectory),
/* harmony export */   f: () => (/* binding */ syncFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92306);




const MANIFEST = ".tfpr-manifest";
const TERRAGRUNT_MANIFEST = /^\.terragrunt-(module|source)-manifest$/;
/** What the tool loads without being told to, and so must never be stale. */
const LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$/;
const STATE = /\.tfstate(\.backup)?$/;
/**
 * Makes a directory hold the wanted files, and none that an earlier call wrote and that are no longer wanted. What
 * the tool or a hook made stays, and so does any state file. With `keepEdits`, so do changes to our own copies.
 */
function syncFiles(directory, wanted, keepEdits = false) {
    const fresh = !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(directory);
    const before = fresh ? undefined : readManifest(directory);
    if (!before && !fresh)
        removeWhere(directory, (name) => LOADED.test(name) || TERRAGRUNT_MANIFEST.test(name), false);
    const stale = [...(before?.files.keys() ?? [])].filter((name) => !wanted.has(name) && !STATE.test(name));
    for (const name of stale)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name), { force: true });
    const files = new Map();
    const folders = new Set();
    let changed = !before || stale.length > 0;
    for (const [name, file] of wanted) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name);
        const source = "from" in file ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file.from) : undefined;
        const origin = "from" in file ? `${file.from} ${fingerprintOf(source)}` : (0,_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(file.text);
        const current = fresh ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
        const known = before?.files.get(name);
        // The tool updates a state file in place, and the unit's older copy must not undo that.
        if (known?.[0] === origin && (keepEdits || known[1] === fingerprintOf(current) || (current && STATE.test(name)))) {
            files.set(name, known);
            continue;
        }
        if (!current?.isFile() || (source && source.mode !== current.mode) || !contentOf(file).equals((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path))) {
            if (current)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { recursive: true });
            else if (!folders.has((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
            folders.add((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path));
            write(path, file, source);
            changed = true;
        }
        files.set(name, [origin, fingerprintOf((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path))]);
    }
    const revision = changed || !before ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() : before.revision;
    if (changed || [...files].some(([name, fingerprints]) => before?.files.get(name) !== fingerprints)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, MANIFEST), JSON.stringify({ revision, files: [...files] }));
    }
    return { changed, revision };
}
/** Empties a directory of all but state files, which may be the only record of what is live. */
function clearDirectory(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(directory))
        removeWhere(directory, (name) => !STATE.test(name), true);
}
function contentOf(file) {
    return "from" in file ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file.from) : Buffer.from(file.text);
}
function write(path, file, source) {
    if ("text" in file)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, file.text);
    else
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(file.from, path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.COPYFILE_FICLONE);
    if (source && !(source.mode & 0o200))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, source.mode | 0o200);
}
function fingerprintOf(stats) {
    return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}
/** Undefined when we cannot know what is there: a run was cut short, or Terragrunt has used the directory since. */
function readManifest(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(directory).some((name) => TERRAGRUNT_MANIFEST.test(name)))
        return undefined;
    try {
        const { revision, files } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, MANIFEST), "utf8"));
        return { revision, files: new Map(files) };
    }
    catch {
        return undefined;
    }
}
function removeWhere(directory, unwanted, dataDirToo) {
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(directory, { withFileTypes: true })) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, entry.name);
        if (entry.name === ".terraform") {
            if (dataDirToo)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { recursive: true });
        }
        else if (entry.isDirectory())
            removeWhere(path, unwanted, dataDirToo);
        else if (unwanted(entry.name))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path);
    }
}


/***/ }),

/***/ 65852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ hasHooks),
/* harmony export */   T: () => (/* binding */ withHooks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _logged_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27596);


function hasHooks({ beforeHooks, afterHooks }, command) {
    return [...beforeHooks, ...afterHooks].some(({ enabled, commands }) => enabled && commands.includes(command));
}
/** Runs `action` between its hooks. Gives the first process that failed, else the action's own. */
async function withHooks(setup, action) {
    const failures = [];
    const runAll = async (hooks, wanted) => {
        for (const hook of hooks) {
            if (!hook.enabled || !hook.commands.includes(setup.command) || !wanted(hook))
                continue;
            const finished = await runHook(hook, setup);
            if (finished.failed)
                failures.push(finished);
        }
    };
    const mayRun = (hook) => failures.length === 0 || hook.runOnError;
    if (setup.part !== "end")
        await runAll(setup.hooks.beforeHooks, mayRun);
    const result = failures[0] ?? (await action());
    if (result?.failed && failures.length === 0)
        failures.push(result);
    if (setup.signal.aborted || (setup.part === "start" && failures.length === 0))
        return result;
    await runAll(setup.hooks.afterHooks, mayRun);
    if (failures.length > 0 && setup.hooks.errorHooks.length > 0) {
        const { matchesPattern } = await Promise.all(/* import() */[__webpack_require__.e(1950), __webpack_require__.e(5350)]).then(__webpack_require__.bind(__webpack_require__, 95350));
        const text = failures.map((finished) => `${finished.output}\nexit status ${finished.exitCode}`).join("\n");
        await runAll(setup.hooks.errorHooks, (hook) => hook.onErrors.some((pattern) => matchesPattern(pattern, text)));
    }
    return failures[0] ?? result;
}
async function runHook(hook, setup) {
    const [command = "", ...args] = hook.execute;
    const title = `hook "${hook.name}"`;
    setup.log.info(`Executing hook: ${hook.name}`);
    const env = (await setup.role?.withKeys(setup.env)) ?? setup.env;
    try {
        return await (0,_logged_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runLogged */ .Eb)({
            ...setup,
            command,
            args,
            title,
            cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(setup.cwd, hook.workingDir ?? "."),
            env: { ...env, TG_CTX_TF_PATH: setup.tfPath, TG_CTX_COMMAND: setup.command, TG_CTX_HOOK_NAME: hook.name },
            stdout: hook.suppressStdout ? "hidden" : setup.stdout,
        });
    }
    catch (error) {
        if (!(error instanceof Error) || setup.signal.aborted)
            throw error;
        // A hook that cannot start has failed like any other, and the hooks that clean up must still run.
        setup.log.error(error.message);
        return {
            title,
            failed: true,
            exitCode: 1,
            stdout: "",
            stderr: error.message,
            output: error.message,
            timedOut: false,
        };
    }
}


/***/ }),

/***/ 64264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HY: () => (/* binding */ mappedSource),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   mp: () => (/* binding */ workingDirOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _sources_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76780);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92306);



/** Where a unit's working copy goes: the same place as under Terragrunt, so that each finds the other's state. */
function layoutOf(placement, settings) {
    const { directory } = placement;
    const parsed = (0,_sources_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSource */ .P)(sourceText(placement, settings) || ".", directory);
    if (parsed.kind === "unsupported")
        return parsed;
    const source = parsed.kind === "local" ? { ...parsed, path: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, parsed.path) } : parsed;
    const name = source.kind === "local" ? `file://${escapePath(source.path)}` : source.cacheName;
    const downloadDir = settings.downloadDir ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, placement.downloadDir || ".terragrunt-cache");
    return { source, downloadDir, root: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(downloadDir, (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(directory), (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(name)) };
}
function workingDirOf(placement, settings) {
    const layout = layoutOf(placement, settings);
    return "root" in layout ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(layout.root, layout.source.subdir) : placement.directory;
}
/** The source of a `unit` or `stack` block, after `--source-map`. */
function mappedSource(source, { sourceMap }) {
    return sourceText({ source, named: false }, { source: undefined, sourceMap }) ?? source;
}
function sourceText({ source: written, named }, settings) {
    if (settings.source !== undefined && named)
        return settings.source;
    if (!written)
        return undefined;
    const [, address = "", subdir, query] = /^(.*?)(?:(?<!:|:\/)\/\/([^?]*))?(\?.*)?$/s.exec(written) ?? [];
    const replacement = settings.source ?? settings.sourceMap.get(address);
    if (replacement === undefined)
        return written;
    const [base, ownQuery] = replacement.split(/(?=\?)/, 2);
    const module = subdir ??
        address
            .replace(/\.git$/, "")
            .split("/")
            .at(-1);
    const remote = (0,_sources_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSource */ .P)(replacement).kind !== "local";
    return `${base?.replace(/\/+$/, "")}//${module}${remote ? (ownQuery ?? query ?? "") : ""}`;
}
/** As Go writes a URL's path. */
function escapePath(path) {
    return encodeURI(path).replace(/[!'()*?#]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}


/***/ }),

/***/ 27596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ runLogged),
/* harmony export */   iq: () => (/* binding */ ProcessFailure)
/* harmony export */ });
/* unused harmony export RARE_GC */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_run_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33877);


/** These commands hold little and end soon, and Go's collector would take a fifth of their time. */
const BRIEF_COMMANDS = new Set(["init", "output"]);
const RARE_GC = { GOGC: "400" };
async function runLogged(request) {
    const { command, args, env, log, stdout } = request;
    const program = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command);
    const title = request.title ?? `${program} ${args[0]}`;
    // Backend settings and variables may be secrets.
    const shown = args.map((arg, at) => args[at - 1] === "-var" ? arg.replace(/=.*/s, "=…") : arg.replace(/^(-(?:backend-config|var)=[^=]+=).*/s, "$1…"));
    log.debug(`Running command: ${[command, ...shown].join(" ")}`);
    const sink = log.child({ program, title, args: shown, stdout: stdout === "hidden" ? "aside" : stdout });
    try {
        const result = await (0,_process_run_child_js__WEBPACK_IMPORTED_MODULE_1__/* .runChild */ .w)({
            ...request,
            env: request.title === undefined && BRIEF_COMMANDS.has(args[0] ?? "") ? { ...RARE_GC, ...env } : env,
            onOutput: (text, stream) => (stream === "stderr" || stdout !== "hidden") && sink.write(text, stream),
        });
        return { ...result, title, failed: result.exitCode !== 0 };
    }
    finally {
        sink.end();
    }
}
/** For a process whose output nobody has seen. */
class ProcessFailure extends Error {
    finished;
    constructor(finished, context = "") {
        super(`${context}${finished.title} failed with exit code ${finished.exitCode}.\n${finished.stderr}`.trimEnd());
        this.finished = finished;
    }
}


/***/ }),

/***/ 41690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ NO_CONFIG)
/* harmony export */ });
/** How a module runs when no Terragrunt file says anything about it. */
const NO_CONFIG = {
    terraform: {
        source: undefined,
        extraArguments: [],
        beforeHooks: [],
        afterHooks: [],
        errorHooks: [],
        includeInCopy: [],
        excludeFromCopy: [],
        copyLockFile: false,
    },
    remoteState: undefined,
    generate: [],
    inputs: new Map(),
    errors: undefined,
    preventDestroy: false,
    iamRole: undefined,
    downloadDir: undefined,
};


/***/ }),

/***/ 60522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withRetries)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);


const MISSING_BUCKET = /NoSuchBucket/;
/** Runs `attempt` again for as long as it fails in a way that the rules, or else the default ones, call transient. */
async function withRetries({ options, settings }, { rules, log }, attempt) {
    for (let number = 1;; number++) {
        const last = await attempt();
        if (!last.failed || options.signal.aborted)
            return { last };
        const { errorActionFor } = await Promise.all(/* import() */[__webpack_require__.e(1950), __webpack_require__.e(5350)]).then(__webpack_require__.bind(__webpack_require__, 95350));
        const remedy = errorActionFor(`${(0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(last.stderr)}\nexit status ${last.exitCode}`, number, rules);
        if (remedy.kind === "ignore")
            return { last, ignoredBy: remedy.rule };
        if (remedy.kind === "fail" || !settings.autoRetry || (options.unattended && MISSING_BUCKET.test(last.stderr)))
            return { last };
        const { name, maxAttempts, sleepSeconds } = remedy.rule;
        log.warn(`${last.title} met a retryable error (${name}) on attempt ${number} of ${maxAttempts}. Trying again in ${sleepSeconds} s.`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(sleepSeconds * 1000, undefined, { signal: options.signal }).catch(() => { });
    }
}


/***/ }),

/***/ 75902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ scratchDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** A new directory outside the checkout, which only this user can read. The caller removes it. */
function scratchDirectory(env) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.RUNNER_TEMP || env.TMPDIR || "/tmp", "tfpr-"));
}


/***/ }),

/***/ 5807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tf_pr_ops_core_text_pairs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79463);


/** Reads Terragrunt's `TG_*` variables, which is also the form in which the command line passes its flags. */
function readSettings(variables, cwd) {
    const text = (name) => variables[name] || undefined;
    const on = (name) => /^(1|t|true)$/i.test(variables[name] ?? "");
    const path = (name) => text(name) && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, variables[name] ?? "");
    return {
        tfPath: text("TG_TF_PATH")?.includes("/") ? path("TG_TF_PATH") : text("TG_TF_PATH"),
        tfSha256: text("TFPR_TF_SHA256"),
        configName: text("TG_CONFIG"),
        downloadDir: path("TG_DOWNLOAD_DIR"),
        source: text("TG_SOURCE"),
        sourceMap: pairsIn("--source-map", text("TG_SOURCE_MAP")),
        sourceUpdate: on("TG_SOURCE_UPDATE"),
        features: pairsIn("--feature", text("TG_FEATURE")),
        autoInit: !on("TG_NO_AUTO_INIT"),
        autoRetry: !on("TG_NO_AUTO_RETRY"),
        inputsDebug: on("TG_INPUTS_DEBUG"),
        providerCache: on("TG_PROVIDER_CACHE") ? "server" : on("TG_NO_AUTO_PROVIDER_CACHE_DIR") ? "off" : "auto",
        providerCacheDir: path("TG_PROVIDER_CACHE_DIR"),
        providerRegistries: text("TG_PROVIDER_CACHE_REGISTRY_NAMES")?.split(","),
        backendBootstrap: on("TG_BACKEND_BOOTSTRAP"),
        checksDependents: on("TG_DESTROY_DEPENDENCIES_CHECK"),
        role: {
            arn: text("TG_IAM_ASSUME_ROLE"),
            durationSeconds: secondsIn("--iam-assume-role-duration", text("TG_IAM_ASSUME_ROLE_DURATION")),
            sessionName: text("TG_IAM_ASSUME_ROLE_SESSION_NAME"),
            webIdentityToken: text("TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN"),
        },
        credentialsFrom: ["TG_AUTH_PROVIDER_CMD"].find(text),
    };
}
function secondsIn(flag, text) {
    if (text !== undefined && !/^\d+$/.test(text))
        throw new Error(`${flag} takes a number of seconds, not "${text}".`);
    return text === undefined ? undefined : Number(text);
}
function pairsIn(flag, list) {
    const { pairs, malformed } = (0,_tf_pr_ops_core_text_pairs__WEBPACK_IMPORTED_MODULE_1__/* .splitPairs */ ._)(list);
    if (malformed !== undefined)
        throw new Error(`${flag} takes NAME=VALUE, not "${malformed}".`);
    return pairs;
}


/***/ }),

/***/ 37899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ runTerragrunt)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/discover/discover.ts + 6 modules
var discover = __webpack_require__(44425);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/support/options.ts
var support_options = __webpack_require__(11991);
// EXTERNAL MODULE: ./packages/runner/src/tools/on-path.ts
var on_path = __webpack_require__(83350);
// EXTERNAL MODULE: ./packages/runner/src/execution/evaluate.ts
var evaluate = __webpack_require__(34861);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./packages/runner/src/providers/links.ts
var links = __webpack_require__(95409);
// EXTERNAL MODULE: ./packages/runner/src/execution/digest.ts
var digest = __webpack_require__(92306);
;// CONCATENATED MODULE: ./packages/runner/src/execution/terragrunt-providers.ts




/**
 * Holds the providers that Terragrunt may use for the unit in `directory`. It would not notice that one has been
 * dropped from the cache, but it does run `init` in a working copy that has none.
 */
function holdProvidersOfTerragrunt({ options, settings, providers }, directory) {
    if (settings.providerCache !== "off")
        providers.holdPluginCache();
    const copies = (0,external_node_path_.join)(settings.downloadDir ?? (0,external_node_path_.resolve)(directory, ".terragrunt-cache"), (0,digest/* digest */.b)(directory));
    for (const dataDir of (0,external_node_fs_.existsSync)(copies) ? dataDirsIn(copies) : []) {
        const providersDir = (0,external_node_path_.join)(dataDir, "providers");
        if (!(0,links/* holdLinked */.jl)(providersDir, options.env))
            (0,external_node_fs_.rmSync)(providersDir, { recursive: true, force: true });
    }
}
function dataDirsIn(dir) {
    return (0,external_node_fs_.readdirSync)(dir, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && entry.name !== ".git")
        .flatMap(({ name }) => (name === ".terraform" ? (0,external_node_path_.join)(dir, name) : dataDirsIn((0,external_node_path_.join)(dir, name))));
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/terragrunt.ts









const STACK_EXPERIMENT = "stack-dependencies";
/** Runs the real Terragrunt on one unit. */
async function runTerragrunt(context, call) {
    const { options, settings } = context;
    const cwd = (0,external_node_path_.dirname)(call.configPath);
    const command = await findTerragrunt(context, cwd, call.fallback);
    const pinned = settings.tfPath !== undefined || settings.tfSha256 !== undefined || options.findBinary !== undefined;
    const binary = pinned ? await context.binary(cwd, configuredBinary(context, call)) : undefined;
    const inherited = Object.entries({ ...options.env, ...options.overrides }).filter(([name]) => !(0,support_options/* concernsManyUnits */.Qs)(name));
    const env = {
        ...Object.fromEntries(inherited),
        // Terragrunt takes the name of its directory from here, symlinks and all.
        PWD: cwd,
        ...(binary && { TG_TF_PATH: binary.path, ...context.pathTo(binary) }),
        ...(settings.downloadDir && { TG_DOWNLOAD_DIR: settings.downloadDir }),
        ...(settings.providerCacheDir && { TG_PROVIDER_CACHE_DIR: settings.providerCacheDir }),
        ...(!(0,external_node_path_.basename)(call.configPath).startsWith("terragrunt.hcl") && { TG_CONFIG: call.configPath }),
        ...(!call.inheritStdin && { TG_NON_INTERACTIVE: "true" }),
        ...(options.unattended && { TG_NO_COLOR: "true" }),
        ...stackExperiment(context, call.configPath),
        // Our own log wraps the lines.
        TG_TF_FORWARD_STDOUT: "true",
        TG_LOG_CUSTOM_FORMAT: "%msg(path=relative)",
        TG_NO_TIPS: "true",
        ...call.env,
    };
    holdProvidersOfTerragrunt(context, cwd);
    const title = `terragrunt ${call.args[call.args.indexOf("--") + 1]}`;
    return (0,logged_process/* runLogged */.Eb)({ ...call, command, cwd, env, title, signal: options.signal });
}
/** Before 1.1, Terragrunt passes over an autoinclude in silence, and knows no dependency on a stack, unless asked. */
function stackExperiment({ tree, options, invocation }, configPath) {
    const discoverer = (0,discover.createDiscoverer)(tree, invocation);
    const paths = new Set([configPath]);
    for (const path of paths) {
        const { reads, dependencies, indirectDependencies } = discoverer.discover(path);
        if ([...reads.files].some((file) => [config_files/* AUTOINCLUDE_FILE */.ZQ, config_files/* STACK_FILE */.WJ].includes((0,external_node_path_.basename)(file)))) {
            const given = { ...options.env, ...options.overrides }.TG_EXPERIMENT;
            return { TG_EXPERIMENT: given ? `${given},${STACK_EXPERIMENT}` : STACK_EXPERIMENT };
        }
        for (const other of [...dependencies, ...indirectDependencies])
            paths.add((0,config_files/* configFileIn */.kU)(tree, other) ?? path);
    }
    return {};
}
/** The unit's `terraform_binary`, if that much of it can be evaluated here. */
function configuredBinary(context, { configPath, log }) {
    const host = (0,evaluate/* hostFor */.c6)(context, { configPath, args: ["render"], log, mockMissingState: true });
    const answer = (0,diagnostics/* attempt */.CD)(() => context.resolver.resolvePart(configPath, host, (config) => config.terraformBinary));
    return !(answer instanceof diagnostics/* HclError */.sG) && answer.kind === "resolved" ? answer.value : undefined;
}
async function findTerragrunt({ options }, directory, { reason }) {
    const refuse = (fix) => {
        throw new Error(`This unit needs Terragrunt, because ${reason}. ${fix}`);
    };
    if (options.engine === "native")
        return refuse("The engine is set to native: set it to auto.");
    if (options.findTerragrunt)
        return options.findTerragrunt(directory).catch((error) => refuse(error.message));
    return (0,on_path/* findOnPath */.aY)("terragrunt", options.env)[0] ?? refuse("There is no terragrunt on PATH: install it.");
}


/***/ }),

/***/ 59404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l7: () => (/* binding */ addedArguments),
  Ry: () => (/* binding */ argumentsOfPlan),
  UI: () => (/* binding */ borrowedVariables),
  vB: () => (/* binding */ runToolCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/hcl/json-syntax.ts
var json_syntax = __webpack_require__(64474);
// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/terraform/arguments.ts
var terraform_arguments = __webpack_require__(97691);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/hcl/json.ts
var json = __webpack_require__(96988);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var write = __webpack_require__(99091);
;// CONCATENATED MODULE: ./packages/core/src/terraform/inputs.ts




const NULLS_FILE = ".terragrunt-null-vars.auto.tfvars.json";
const OVERSIZE_FILE = ".terragrunt-large-vars.auto.tfvars";
/** Linux refuses one variable over 128 KiB, and macOS an environment over 1 MiB. */
const MAX_VARIABLE_BYTES = 128 * 1024 - 1;
const MAX_TOTAL_BYTES = 768 * 1024;
function encodeInputs(inputs, target) {
    const env = {};
    const oversize = [];
    const entries = [...inputs]
        .filter(([name, value]) => !(0,values/* isNull */.kZ)(value) && target.env[`TF_VAR_${name}`] === undefined)
        .map(([name, value]) => {
        const parsed = target.variables?.get(name)?.parsed ?? true;
        const text = typeof value === "string" ? value : encodeCollection(value, parsed);
        return { name, parsed, text, bytes: external_node_buffer_.Buffer.byteLength(`TF_VAR_${name}=${text}`) };
    });
    let total = 0;
    for (const { name, parsed, text, bytes } of entries.sort((a, b) => a.bytes - b.bytes)) {
        total += bytes;
        if (bytes <= MAX_VARIABLE_BYTES && total <= MAX_TOTAL_BYTES && !text.includes("\0"))
            env[`TF_VAR_${name}`] = text;
        else if (target.variables?.has(name) !== false && !target.setByDefaultFile(name)) {
            oversize.push(`${name} = ${parsed ? `(\n${text}\n)` : (0,write/* quoteHcl */.YU)(text)}\n`);
        }
    }
    const files = new Map();
    const nulls = [...inputs].filter(([, value]) => (0,values/* isNull */.kZ)(value));
    if (nulls.length > 0)
        files.set(NULLS_FILE, (0,json/* encodeJson */.P)((0,values/* object */.Ik)(nulls)));
    if (oversize.length > 0)
        files.set(OVERSIZE_FILE, oversize.join(""));
    return { env, files };
}
/**
 * JSON, which the tool reads as HCL, where `${` and `%{` would open a template. Terragrunt doubles the `$` in values
 * and leaves an existing `$${` alone; estates rely on both. The rest gets an escape that JSON and HCL read alike.
 */
function encodeCollection(value, parsed) {
    return (0,json/* encodeJson */.P)(value).replace(/("(?:[^"\\]+|\\.)*")(:?)/g, (_, literal, colon) => {
        const asTerragrunt = colon ? literal : literal.replace(/(?<!\$)\$\{/g, () => "$${");
        return (parsed ? asTerragrunt.replace(/(?<!\$)\$(?=\{)|(?<!%)%(?=\{)|\\./g, escapeForHcl) : asTerragrunt) + colon;
    });
}
const HCL_ESCAPES = {
    $: "\\u0024",
    "%": "\\u0025",
    "\\b": "\\u0008",
    "\\f": "\\u000c",
};
function escapeForHcl(text) {
    return HCL_ESCAPES[text] ?? text;
}

// EXTERNAL MODULE: ./packages/core/src/terraform/variable-flags.ts
var variable_flags = __webpack_require__(32769);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/resolve/extra-arguments.ts
var extra_arguments = __webpack_require__(32757);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/resolve/remote-state.ts
var remote_state = __webpack_require__(8410);
// EXTERNAL MODULE: ./packages/runner/src/providers/lock-file.ts
var lock_file = __webpack_require__(95608);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: ./packages/runner/src/execution/hooks.ts
var hooks = __webpack_require__(65852);
// EXTERNAL MODULE: ./packages/runner/src/providers/links.ts
var links = __webpack_require__(95409);
// EXTERNAL MODULE: ./packages/runner/src/execution/digest.ts
var digest = __webpack_require__(92306);
;// CONCATENATED MODULE: ./packages/runner/src/execution/init-stamp.ts







const STAMP = "tfpr-init";
const WITHOUT_BACKEND = "no backend ";
/** A record, beside what `init` installed, of all that it depended on. */
class InitStamp {
    #unit;
    #args;
    #env;
    #dataDir;
    /** `args` and `env` are what an automatic `init` would get. */
    constructor(unit, args, env) {
        this.#unit = unit;
        this.#args = args;
        this.#env = env;
        this.#dataDir = (0,external_node_path_.resolve)(unit.workingDir, env.TF_DATA_DIR || ".terraform");
    }
    /** `unknown` means that something else, such as Terragrunt, ran `init`. The providers stay cached from here on. */
    status(command) {
        if (!(0,links/* holdLinked */.jl)((0,external_node_path_.join)(this.#dataDir, "providers"), this.#env))
            return "stale";
        const stamp = (0,read_file/* readText */.yR)((0,external_node_path_.join)(this.#dataDir, STAMP));
        if (stamp === undefined)
            return (0,external_node_fs_.existsSync)(this.#dataDir) ? "unknown" : "stale";
        const matches = (command === "validate" ? stamp.replace(WITHOUT_BACKEND, "") : stamp) === this.#digest();
        return matches ? "current" : "stale";
    }
    record(withBackend) {
        (0,external_node_fs_.mkdirSync)(this.#dataDir, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#dataDir, STAMP), (withBackend ? "" : WITHOUT_BACKEND) + this.#digest());
    }
    forget() {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.#dataDir, STAMP), { force: true });
    }
    #digest() {
        const { workingDir, binary, module, config } = this.#unit;
        // A hook of `init` may have edited the files, and a new copy lacks those edits.
        const revision = (0,hooks/* hasHooks */.B)(config.terraform, "init") ? this.#unit.revision : undefined;
        const relevant = module.initReadsVariables ? /^TF_(CLI_ARGS|VAR_)/ : /^TF_CLI_ARGS(_init)?$/;
        const variables = Object.entries(this.#env).filter(([name]) => relevant.test(name));
        const words = [
            ...this.#args,
            ...variables.flatMap(([name, value]) => (name.startsWith("TF_CLI") ? value.split(" ") : [])),
        ];
        const named = words.map((word) => word.replace(/^-[\w-]+=/, "")).filter((word) => /^[^-=][^=]{0,250}$/.test(word));
        const files = [
            lock_file/* LOCK_FILE */.F,
            (0,external_node_path_.join)(this.#dataDir, "terraform.tfstate"),
            (0,external_node_path_.join)(this.#dataDir, "modules/modules.json"),
            ...named,
        ];
        const texts = files.map((file) => (0,read_file/* readText */.yR)((0,external_node_path_.resolve)(workingDir, file)));
        return (0,digest/* digest */.b)(JSON.stringify([binary.title, module.initKey, revision, this.#args, variables.sort(), texts]));
    }
}

// EXTERNAL MODULE: ./packages/core/src/plan/json-tree.ts
var json_tree = __webpack_require__(9175);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
;// CONCATENATED MODULE: ./packages/runner/src/execution/tool-run.ts





function tool_run_dataDirOf({ cwd, env }) {
    return (0,external_node_path_.resolve)(cwd, env.TF_DATA_DIR || ".terraform");
}
function selectedWorkspaceIn(place) {
    return (0,read_file/* readText */.yR)((0,external_node_path_.join)(tool_run_dataDirOf(place), "environment"))?.trim() || undefined;
}
function workspaceOf({ env, selectedWorkspace }) {
    return env.TF_WORKSPACE || selectedWorkspace || "default";
}
/** The arguments after the command, with those that the tool takes from its environment. A later one wins. */
function effectiveArguments({ args, env }) {
    const [command, ...given] = args;
    return [...shellWords(env[`TF_CLI_ARGS_${command}`]), ...shellWords(env.TF_CLI_ARGS), ...given];
}
function shellWords(text = "") {
    const unquote = (_, single, double, escaped) => single ?? double?.replace(/\\(.)/gs, "$1") ?? escaped ?? "";
    return (text.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])+/gs) ?? []).map((word) => word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, unquote));
}
/** For a command that is given its `effectiveArguments` as words, and must not get them twice. */
function withoutCliArguments(env) {
    const isRead = /^TF_CLI_ARGS(_(plan|show|apply|destroy))?$/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => !isRead.test(name)));
}
/** The environment of a run, for another command, which may not know the flags in TF_CLI_ARGS. */
function queryEnvironment({ env }) {
    return { ...env, TF_CLI_ARGS: "", NO_COLOR: "1" };
}
/** Those `-var` and `-var-file` among a plan's arguments that a later command in the same place needs too. */
function variableFlagsIn(context, run, command, planArguments = effectiveArguments(run)) {
    return variableFlagsFor(command, { ...run, module: context.inspectModule(run.cwd) }, planArguments).flat();
}
/** The workspace to name for a state. A `cloud` block that names its own refuses any other, `default` included. */
function workspaceToName({ backend, workspace }) {
    return backend === "cloud" && workspace === "default" ? "" : workspace;
}
/** Asks the tool something where `run` took place, with the same credentials. The answer reaches no log. */
function askTool({ options }, run, args, workspace) {
    return runLogged({
        command: run.binary.path,
        args,
        cwd: run.cwd,
        env: { ...queryEnvironment(run), TF_WORKSPACE: workspace },
        signal: options.signal,
        log: quietLogger(options.log),
        stdout: "hidden",
    });
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/installed-modules.ts






function recordsIn(dataDir) {
    const records = (0,json_tree/* childOf */.GG)((0,json_tree/* tryParseJson */.Bl)((0,read_file/* readText */.yR)((0,external_node_path_.join)(dataDir, "modules/modules.json")) ?? ""), "Modules");
    return Array.isArray(records) ? records : [];
}
/** The code of a root that calls a module, and of each module that `init` installed for it. */
function modulesOf(run) {
    const filesIn = (directory) => namesRead(readdirSync(directory), run.binary.name).map((name) => parseModuleFile(directory, name, readFileSync(join(directory, name))));
    return new Map(recordsIn(dataDirOf(run)).map((record) => [
        String(childOf(record, "Key")),
        filesIn(resolve(run.cwd, String(childOf(record, "Dir")))),
    ]));
}
function remoteModulesIn(dataDir) {
    return recordsIn(dataDir).flatMap((record) => {
        const [key, source, version] = ["Key", "Source", "Version"].map((name) => String((0,json_tree/* childOf */.GG)(record, name) ?? ""));
        if (!key || !source || /^\.\.?([/\\]|$)/.test(source))
            return [];
        return [{ key, source, version: version || undefined, directory: (0,external_node_path_.join)(dataDir, "modules", key) }];
    });
}
/** `init` keeps a module that it has, however far its branch, tag or range of versions has moved since. */
function forgetRemoteModules(dataDir) {
    if (remoteModulesIn(dataDir).length > 0)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dataDir, "modules"), { recursive: true, force: true });
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/tool-command.ts
















const NEEDS_NO_INIT = new Set(["init", "version", "fmt", "login", "logout"]);
const ASKS_FOR_INIT = /(tofu|terraform)[\s│]+init\b/;
/** Runs one command, after `init` if that is needed. Gives the first process that failed, else the command's. */
function runToolCommand(context, unit, command) {
    return context.exclusively(unit.directory, async () => {
        const [name = ""] = command.args;
        const blocks = unit.config.terraform.extraArguments;
        const args = command.query ? command.args : (0,terraform_arguments/* withArguments */.$I)(command.args, addedArguments(unit, name));
        if (unit.config.preventDestroy && (0,terraform_arguments/* destroys */.o8)(args)) {
            throw new Error(`${context.label(unit.directory)} is protected by prevent_destroy. To destroy it, remove that setting first.`);
        }
        const base = {
            ...context.options.env,
            ...context.pathTo(unit.binary),
            ...context.providers.environment(unit.binary),
            ...command.env,
            ...(0,extra_arguments/* extraEnvironment */.o)(blocks, name),
        };
        const inputs = encodeInputs(unit.config.inputs, {
            variables: unit.module.variables,
            env: base,
            setByDefaultFile: (variable) => setByDefaultFile(unit.workingDir, variable),
        });
        const env = { ...base, ...inputs.env };
        const initEnv = { ...env, ...(0,extra_arguments/* extraEnvironment */.o)(blocks, "init") };
        const dataDir = tool_run_dataDirOf({ cwd: unit.workingDir, env: initEnv });
        if (context.fetchesAfresh(dataDir))
            forgetRemoteModules(dataDir);
        const forInit = [...borrowedVariables(unit, "init", initEnv), ...addedArguments(unit, "init")];
        const stamp = new InitStamp(unit, forInit, initEnv);
        const files = [NULLS_FILE, OVERSIZE_FILE].map((file) => ({
            path: (0,external_node_path_.join)(unit.workingDir, file),
            text: inputs.files.get(file),
        }));
        try {
            for (const { path, text } of files) {
                // One left by a run that was killed would override this run's inputs.
                if ((0,external_node_fs_.existsSync)(path))
                    (0,external_node_fs_.rmSync)(path);
                if (text !== undefined)
                    (0,external_node_fs_.writeFileSync)(path, text, { mode: 0o600 });
            }
            if (command.initializes !== false && needsInit(context, unit, stamp, command.initializes ? ["plan"] : args)) {
                const initArgs = (0,terraform_arguments/* withArguments */.$I)(["init", ...initFlags(context, unit, command)], forInit);
                const { log, inheritStdin } = command;
                const initCall = { args: initArgs, env: initEnv, log, inheritStdin, stdout: "aside" };
                const init = await invoke(context, unit, initCall, stamp);
                if (init.failed)
                    return init;
            }
            const finished = await invoke(context, unit, { ...command, args, env }, stamp);
            if (finished.failed && ASKS_FOR_INIT.test(finished.stderr))
                stamp.forget();
            return finished;
        }
        finally {
            for (const { path, text } of files)
                if (text !== undefined)
                    (0,external_node_fs_.rmSync)(path, { force: true });
        }
    });
}
function addedArguments({ config, directory }, command) {
    const extra = (0,extra_arguments/* extraArguments */.l)(config.terraform.extraArguments, command, (file) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(directory, file)));
    return command === "init" ? [...(0,remote_state/* backendArguments */.z)(config.remoteState), ...extra] : extra;
}
/** What a `plan` of the unit is given after its command, by `extra_arguments` and by TF_CLI_ARGS. */
function argumentsOfPlan(unit, env) {
    const planEnv = { ...env, ...(0,extra_arguments/* extraEnvironment */.o)(unit.config.terraform.extraArguments, "plan") };
    return effectiveArguments({ args: ["plan", ...addedArguments(unit, "plan")], env: planEnv });
}
/** The plan's variables, for a command that needs them, as for an encryption key, though few think to list it. */
function borrowedVariables(unit, command, env) {
    const own = new Set((0,variable_flags/* variableFlagsFor */.p)(command, { ...unit, env }, addedArguments(unit, command)).map(String));
    return ((0,variable_flags/* variableFlagsFor */.p)(command, { ...unit, env }, argumentsOfPlan(unit, env))
        // A file that is missing may be one that a hook of the plan writes.
        .filter((flag) => !own.has(String(flag)) && (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(unit.workingDir, (0,terraform_arguments/* varFileOf */.J0)(flag) ?? ".")))
        .flat());
}
function needsInit(context, unit, stamp, args) {
    const [name = ""] = args;
    if (NEEDS_NO_INIT.has(name) || (0,terraform_arguments/* hasFlag */.Lt)(args, "help"))
        return false;
    const status = stamp.status(name);
    // Test files may name modules and providers of their own.
    if (context.settings.autoInit)
        return status !== "current" || name === "test";
    if (status !== "stale")
        return false;
    throw new Error(`${context.label(unit.directory)} needs init, and --no-auto-init forbids running it. Run tfpr init there first.`);
}
function initFlags({ options }, unit, { args, inheritStdin }) {
    const mayReconfigure = unit.module.backend !== "cloud" &&
        !addedArguments(unit, "init").some((arg) => /^-(migrate-state|force-copy)/.test(arg));
    return [
        ...(inheritStdin && !args.includes("-input=false") ? [] : ["-input=false"]),
        ...((0,terraform_arguments/* hasFlag */.Lt)(args, "no-color") ? ["-no-color"] : []),
        // A pull request never moves state: it takes the backend as written, whatever an earlier run left behind.
        ...(options.unattended && mayReconfigure ? ["-reconfigure"] : []),
    ];
}
async function invoke(context, unit, command, stamp) {
    const { args, log, inheritStdin, part } = command;
    const [name = "", subcommand] = args;
    const { binary, workingDir: cwd } = unit;
    const stdout = command.stdout ?? (command.query ? "hidden" : (0,terraform_arguments/* printsData */.rt)(args) ? "data" : "text");
    const shared = { cwd, log, inheritStdin, signal: context.options.signal };
    const run = (childEnv) => (0,logged_process/* runLogged */.Eb)({ ...shared, command: binary.path, args, env: childEnv, stdout, launcher: context.launcher });
    const role = await context.aws.session(unit.config.iamRole);
    const action = async () => {
        const env = (await role?.forTool(command.env, cwd)) ?? command.env;
        if (command.instead)
            return command.instead({ binary, cwd, args, env, selectedWorkspace: selectedWorkspaceIn({ cwd, env }) });
        if (name === "init")
            stamp.forget();
        const finished = await (name === "init"
            ? context.providers.initialize({ tool: binary, dir: cwd, env }, run)
            : run(env));
        if (name === "init" && !finished.failed && !args.includes("-get=false"))
            stamp.record(!args.includes("-backend=false"));
        if (name === "init" || (name === "providers" && subcommand === "lock"))
            copyLockFileBack(unit);
        return finished.exitCode === 2 && meansChanges(args, env) ? { ...finished, failed: false } : finished;
    };
    if (command.query)
        return action();
    const setup = {
        ...shared,
        command: name,
        hooks: unit.config.terraform,
        env: command.env,
        role,
        tfPath: binary.path,
        part,
    };
    return (0,hooks/* withHooks */.T)({ ...setup, stdout: stdout === "text" ? "text" : "aside" }, action);
}
function meansChanges(args, env) {
    const fromEnv = `${env.TF_CLI_ARGS} ${env.TF_CLI_ARGS_plan}`.split(" ");
    return args[0] === "plan" && (0,terraform_arguments/* hasFlag */.Lt)([...args, ...fromEnv], "detailed-exitcode");
}
function copyLockFileBack({ config, directory, workingDir }) {
    const text = config.terraform.copyLockFile ? (0,read_file/* readText */.yR)((0,external_node_path_.join)(workingDir, lock_file/* LOCK_FILE */.F)) : undefined;
    if (text !== undefined && text !== (0,read_file/* readText */.yR)((0,external_node_path_.join)(directory, lock_file/* LOCK_FILE */.F)))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, lock_file/* LOCK_FILE */.F), text);
}
function setByDefaultFile(directory, variable) {
    const path = (0,external_node_path_.join)(directory, "terraform.tfvars");
    const [native, json] = [(0,read_file/* readText */.yR)(path), (0,read_file/* readText */.yR)(`${path}.json`)];
    return ((native !== undefined && (0,parser/* parseFile */.C)(path, native).attributes.has(variable)) ||
        (json !== undefined && (0,json_syntax/* parseJsonFile */.O)(`${path}.json`, json, {}, { templates: false }).attributes.has(variable)));
}


/***/ }),

/***/ 85171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ prepareWorkingCopy)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./packages/core/src/terraform/module.ts
var terraform_module = __webpack_require__(99775);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var write = __webpack_require__(99091);
// EXTERNAL MODULE: ./packages/core/src/terraform/module-files.ts
var module_files = __webpack_require__(76701);
// EXTERNAL MODULE: ./packages/core/src/graph/dag.ts
var dag = __webpack_require__(29863);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
;// CONCATENATED MODULE: ./packages/core/src/terraform/reach.ts



/** What the values of `seeds`, such as `var.id`, may flow into. It follows references, and evaluates nothing. */
function reachOf(modules, seeds) {
    const graph = new Map(seeds.map((seed) => [seed, []]));
    const link = (symbol, sources) => {
        (0,maps/* getOrAdd */.P)(graph, symbol, () => []).push(...sources);
        for (const source of sources)
            (0,maps/* getOrAdd */.P)(graph, source, () => []);
    };
    const resources = new Map();
    const providers = new Map();
    const outputs = new Set([...modules].flatMap(([key, files]) => blocksIn(files).flatMap(({ type, labels }) => (type === "output" ? [prefixOf(key) + labels[0]] : []))));
    for (const [key, files] of modules) {
        const prefix = prefixOf(key);
        for (const block of blocksIn(files)) {
            const name = block.labels.join(".");
            const repeats = block.body.attributes.get("for_each")?.expression;
            const sourcesOf = (expressions) => expressions.flatMap(ast/* referencesOf */.CL).flatMap(({ path }) => {
                if (path[0] === "each")
                    return repeats && !expressions.includes(repeats) ? sourcesOf([repeats]) : [];
                const oneOutput = path[0] === "module" && outputs.has(prefix + path.slice(0, 3).join("."));
                const isLong = oneOutput || path[0] === "data" || path[0] === "ephemeral";
                return [prefix + path.slice(0, isLong ? 3 : 2).join(".")];
            });
            const settings = settingsOf(block).map(([setting, values]) => [setting, sourcesOf(values)]);
            const all = settings.flatMap(([, sources]) => sources);
            switch (block.type) {
                case "locals":
                    for (const [local, sources] of settings)
                        link(`${prefix}local.${local}`, sources);
                    break;
                case "module": {
                    const call = `${prefix}module.${name}`;
                    for (const [input, sources] of settings)
                        link(`${call}.var.${input}`, sources);
                    if (!modules.has(key === "" ? name : `${key}.${name}`))
                        link(call, all);
                    break;
                }
                case "output":
                    link(key === "" ? `output.${name}` : prefix + name, all);
                    if (key === "")
                        resources.set(`output.${name}`, settings);
                    else
                        link(prefix.slice(0, -1), all);
                    break;
                case "resource":
                    link(prefix + name, all);
                    (0,maps/* getOrAdd */.P)(resources, prefix + name, () => []).push(...settings);
                    break;
                case "provider":
                    providers.set(`${prefix}provider.${name}`, name);
                    link(`${prefix}provider.${name}`, all);
                    break;
                case "data":
                case "ephemeral":
                    link(`${prefix}${block.type}.${name}`, all);
            }
        }
    }
    const reached = new Set([...seeds, ...(0,dag/* descendants */.DG)(graph, seeds)]);
    const objects = [...resources]
        .filter(([address]) => reached.has(address))
        .map(([address, settings]) => {
        const waiting = settings.filter(([, sources]) => sources.some((source) => reached.has(source)));
        return [address, { written: settings.map(([name]) => name), waiting: waiting.map(([name]) => name) }];
    });
    return {
        objects: new Map(objects),
        providers: [...providers].filter(([symbol]) => reached.has(symbol)).map(([, name]) => name),
    };
}
function prefixOf(key) {
    return key === "" ? "" : key.replace(/([^.]+)\.?/g, "module.$1.");
}
function blocksIn(files) {
    return files.flatMap(({ blocks }) => blocks);
}
/** A block's attributes and inner blocks, each under the name that it has in a plan. */
function settingsOf({ body }) {
    return [
        ...[...body.attributes.values()].map(({ name, expression }) => [name, [expression]]),
        ...body.blocks.map(({ type, labels, body: inner }) => [
            type === "dynamic" ? (labels[0] ?? type) : type,
            (0,ast/* expressionsIn */.l$)(inner),
        ]),
    ];
}

// EXTERNAL MODULE: ./packages/core/src/hcl/parser.ts + 2 modules
var parser = __webpack_require__(4457);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/json.ts
var json = __webpack_require__(66990);
// EXTERNAL MODULE: ./packages/core/src/hcl/syntax/source.ts
var source = __webpack_require__(9493);
;// CONCATENATED MODULE: ./packages/core/src/terraform/rewrite.ts




/** A file of code, in either syntax, with `edits` made and its other references to variables replaced. */
function rewrite(name, content, replacer, edits) {
    const file = (0,source/* sourceFile */.s)(name, content);
    const found = name.endsWith(".json")
        ? inJson((0,json/* parseJson */.q)(file), replacer)
        : (0,ast/* expressionsIn */.l$)((0,parser/* parseFile */.C)(name, content)).flatMap((expression) => inExpression(expression, replacer));
    const outside = found.filter(({ start }) => !edits.some((edit) => edit.start <= start && start < edit.end));
    return edited(file.text, [...edits, ...outside]);
}
function inExpression(root, replacer) {
    const edits = [];
    (0,ast/* walk */.GG)(root, (node) => {
        if (node.kind !== "attribute" || node.target.kind !== "variable" || node.target.name !== "var")
            return true;
        const text = replacer(node.name);
        if (text !== undefined)
            edits.push({ start: node.start, end: node.end, text });
        return false;
    });
    return edits;
}
/** In JSON every string is a template, and its escapes hide the true offsets. So each is written again whole. */
function inJson(root, replacer) {
    const edits = [];
    (0,ast/* walk */.GG)(root, (node) => {
        if (node.kind !== "literal" || typeof node.value !== "string" || !/[$%]\{/.test(node.value))
            return true;
        const inner = inExpression((0,parser/* parseTemplate */.Q)({ path: node.file.path, text: node.value }), replacer);
        if (inner.length > 0)
            edits.push({ start: node.start, end: node.end, text: JSON.stringify(edited(node.value, inner)) });
        return true;
    });
    return edits;
}
function edited(text, edits) {
    return edits
        .toSorted((a, b) => b.start - a.start)
        .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

;// CONCATENATED MODULE: ./packages/core/src/terraform/review-copy.ts
// The tools cannot be given an unknown value, so a copy of the module that is only ever reviewed makes its own.








const KNOWN_PARTS = "tfpr_known";
const CALLS_FILE = "tfpr_waiting.tf";
const MODULES = ".tfpr-waiting";
/** Unknown until an apply, and known not to be null, so that `count = var.id != null ? 1 : 0` can be planned. */
const UNKNOWN_STRING = '(timestamp() == "" ? "a" : "b")';
const UNKNOWN_OF_ANY_TYPE = "jsondecode(timestamp())";
/** What stands for a variable in the copy. */
function standInFor(variable) {
    return `module.tfpr_waiting_${variable}.value`;
}
/** The names of the inputs that are not wholly known. */
function waitingInputs(inputs) {
    return [...inputs].filter(([, value]) => !(0,values/* isKnown */.qE)(value)).map(([name]) => name);
}
/** The inputs for the copy. What is known of a waiting one still goes in as a variable, so no secret enters its code. */
function inputsForReview(inputs) {
    const given = (value) => {
        const parts = [];
        assemble(value, (part) => String(parts.push(part)));
        return (0,values/* object */.Ik)([[KNOWN_PARTS, (0,values/* tuple */.PV)(parts)]]);
    };
    return new Map([...inputs].map(([name, value]) => [name, (0,values/* isKnown */.qE)(value) ? value : given(value)]));
}
/**
 * The files to change or add, by their path from the module. Each waiting variable's references go to a child module
 * that declares it as the root did, so the tool itself converts its type, fills in its defaults and validates it.
 */
function reviewCopy(code, inputs) {
    const files = (0,module_files/* byPrecedence */.mc)([...code].map(([name, text]) => (0,module_files/* parseModuleFile */.sU)(".", name, text)));
    for (const { error } of files)
        if (error)
            throw error;
    const names = waitingInputs(inputs).filter((name) => files.some((file) => declarations(file, [name]).length > 0));
    if (names.length === 0)
        return new Map();
    const seeds = names.map((name) => `var.${name}`);
    const [provider] = reachOf(new Map([["", files]]), seeds).providers;
    // Some providers take an unknown setting for an unset one, and would read from another account or cluster.
    if (provider !== undefined)
        throw new Error(`The settings of the provider "${provider}" depend on them.`);
    const replacer = (name) => (names.includes(name) ? standInFor(name) : undefined);
    const copy = new Map();
    for (const file of files) {
        const edits = declarations(file, names).map((block) => loosened(block, file));
        copy.set(file.name, rewrite(file.name, code.get(file.name) ?? "", replacer, edits));
    }
    const calls = names.map((name) => {
        const blocks = files.flatMap((file) => declarations(file, [name]));
        copy.set(`${MODULES}/${name}/main.tf`, childModule(name, blocks));
        return callOf(name, inputs.get(name) ?? "", typeOf(blocks));
    });
    return copy.set(CALLS_FILE, calls.join("\n"));
}
function declarations({ blocks }, names) {
    return blocks.filter(({ type, labels }) => type === "variable" && names.includes(labels[0] ?? ""));
}
function isJson({ file }) {
    return file.path.endsWith(".json");
}
/** An override file declares a variable again, in part. */
function setting(blocks, name) {
    return blocks.findLast(({ body }) => body.attributes.has(name))?.body.attributes.get(name);
}
function flagsOf(blocks) {
    return ["sensitive", "ephemeral"].filter((name) => {
        const expression = setting(blocks, name)?.expression;
        return expression?.kind === "literal" && String(expression.value) === "true";
    });
}
function typeOf(blocks) {
    const type = setting(blocks, "type");
    if (!type)
        return undefined;
    return isJson(type) ? String(JSON.parse((0,diagnostics/* sourceOf */.vz)(type.expression))) : (0,diagnostics/* sourceOf */.vz)(type.expression);
}
/** The root's variable now takes the known parts, in whatever shape. */
function loosened(block, { name }) {
    const { start, end } = block.body;
    const flags = flagsOf([block]);
    if (name.endsWith(".json"))
        return { start, end, text: JSON.stringify({ type: "any", ...Object.fromEntries(flags.map((f) => [f, true])) }) };
    return { start, end, text: `\n${lines([...flags.map((flag) => `${flag} = true`), "", "type = any"])}` };
}
function childModule(name, blocks) {
    const flags = flagsOf(blocks).map((flag) => `${flag} = true`);
    const type = typeOf(blocks);
    const isAboutItself = ({ body }) => (0,ast/* expressionsIn */.l$)(body)
        .flatMap(ast/* referencesOf */.CL)
        .every(({ path }) => path[0] === "var" && path[1] === name);
    const rules = blocks.flatMap(({ body }) => body.blocks).filter((rule) => !isJson(rule) && isAboutItself(rule));
    const declaration = [...flags, ...(type === undefined ? [] : [`type = ${type}`]), ...rules.map(terraform_module/* codeOf */.$N)];
    return `variable "${name}" {\n${lines(declaration)}}\n\noutput "value" {\n${lines([`value = var.${name}`, "", ...flags])}}\n`;
}
function callOf(name, value, type) {
    let parts = 0;
    // A variable of a simple type, or of none, is given its input as text.
    const isText = type === undefined || /^(string|number|bool)$/.test(type);
    const waiting = isText ? UNKNOWN_STRING : assemble(value, () => `try(var.${name}.${KNOWN_PARTS}[${parts++}], null)`);
    // A var file or TF_VAR_ that sets the variable beats the input, here as in the apply.
    const chosen = `[${waiting}, var.${name}][can(var.${name}.${KNOWN_PARTS}) ? 0 : 1]`;
    const [, label] = standInFor(name).split(".");
    return `module "${label}" {\n${lines([`source = "./${MODULES}/${name}"`, "", `${name} = ${chosen}`])}}\n`;
}
/** An expression for the value. `known` gives the one for each of its largest known parts, in order. */
function assemble(value, known) {
    if ((0,values/* isKnown */.qE)(value))
        return known(value);
    if ((0,values/* isSequence */.wZ)(value))
        return `[${value.items.map((item) => assemble(item, known)).join(", ")}]`;
    if (!(0,values/* isMapping */.pi)(value))
        return UNKNOWN_OF_ANY_TYPE;
    return `{ ${[...value.entries].map(([key, item]) => `${(0,write/* quoteHcl */.YU)(key)} = ${assemble(item, known)}`).join(", ")} }`;
}
function lines(texts) {
    return texts.map((text) => (text === "" ? "\n" : `  ${text}\n`)).join("");
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./packages/core/src/hcl/format.ts
var format = __webpack_require__(77025);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/resolve/remote-state.ts
var remote_state = __webpack_require__(8410);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/resolve/generate.ts



/** Terragrunt's own mark, so that each program recognises what the other wrote. */
const SIGNATURE = "Generated by Terragrunt. Sig: nIlQXj57tbuaRZEa";
/**
 * What the `generate` blocks and `remote_state` do to the working directory: by absolute path, a file's text, or
 * undefined to remove it. `existing` gives the text that the module or the unit has there.
 */
function generatedFiles(config, directory, existing) {
    const changes = new Map();
    for (const file of [...config.generate, ...backendFile(config)]) {
        const path = (0,posix_.resolve)(directory, file.path);
        const current = changes.has(path) ? changes.get(path) : existing(path);
        const rule = file.disable ? file.ifDisabled : file.ifExists;
        if (current === undefined ? file.disable : rule === "skip")
            continue;
        if (current !== undefined && (rule === "error" || (rule.endsWith("_terragrunt") && !isGenerated(current)))) {
            const setting = `${file.disable ? "if_disabled" : "if_exists"} = "${rule}"`;
            throw new Error(`${file.name === "" ? "remote_state" : `generate "${file.name}"`} may not replace ${file.path}: the module or the unit already has that file, and ${setting} protects it. Choose another path, remove the file, or change the setting.`);
        }
        changes.set(path, file.disable ? undefined : textOf(file));
    }
    return changes;
}
function backendFile({ remoteState }) {
    if (!remoteState?.generate)
        return [];
    const defaults = { ifDisabled: "skip", commentPrefix: "# ", disableSignature: false, disable: false };
    return [{ ...defaults, ...remoteState.generate, name: "", contents: (0,remote_state/* backendCode */.s)(remoteState), hclFmt: false }];
}
function isGenerated(text) {
    return (text.split("\n", 1)[0] ?? "").trimEnd().endsWith(SIGNATURE);
}
function textOf(file) {
    const text = (file.disableSignature ? "" : `${file.commentPrefix}${SIGNATURE}\n`) + file.contents;
    return (file.hclFmt ?? /\.(tf|tofu|hcl)$/.test(file.path)) ? (0,format/* formatGenerated */.R)(text) : text;
}

// EXTERNAL MODULE: ./packages/runner/src/providers/lock-file.ts
var lock_file = __webpack_require__(95608);
// EXTERNAL MODULE: ./packages/runner/src/read-file.ts
var read_file = __webpack_require__(66108);
// EXTERNAL MODULE: ./packages/runner/src/sources/repository.ts
var repository = __webpack_require__(4418);
// EXTERNAL MODULE: ./node_modules/.pnpm/picomatch@4.0.7/node_modules/picomatch/index.js
var picomatch = __webpack_require__(45496);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./packages/runner/src/execution/copy-list.ts




/** The files to copy from a directory, by relative path. Symlinks are followed, and hidden files are left out. */
function filesToCopy(root, rules) {
    const files = new Map();
    const included = matcher(rules.include);
    const excluded = matcher(rules.exclude);
    const walk = (directory, prefix, state, passed) => {
        for (const entry of (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true })) {
            const path = (0,external_node_path_.join)(directory, entry.name);
            const name = prefix + entry.name;
            if (path === rules.skip || entry.name === ".terragrunt-cache" || excluded(name))
                continue;
            const hidden = state === "hidden" || (entry.name.startsWith(".") && entry.name !== lock_file/* LOCK_FILE */.F);
            const own = state === "included" || included(name) ? "included" : hidden ? "hidden" : "visible";
            if (own === "hidden" && !rules.include.some((glob) => mayMatchBelow(glob, name)))
                continue;
            const linked = entry.isSymbolicLink();
            const kind = linked ? (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false }) : entry;
            if (kind?.isFile() && own !== "hidden")
                files.set(name, path);
            if (!kind?.isDirectory())
                continue;
            const real = linked ? (0,external_node_fs_.realpathSync)(path) : path;
            // A link to a directory above itself would never end.
            if (!passed.some((above) => `${above}/`.startsWith(`${real}/`)))
                walk(real, `${name}/`, own, [...passed, real]);
        }
    };
    const start = (0,external_node_fs_.realpathSync)(root);
    walk(start, "", "visible", [start]);
    return files;
}
function matcher(globs) {
    if (globs.length === 0)
        return () => false;
    return picomatch_default()(globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "") || "**"), { dot: true, nonegate: true });
}
function mayMatchBelow(glob, directory) {
    return glob.includes("/") && !/(^|\/)\.(git|terraform)$/.test(directory);
}

// EXTERNAL MODULE: ./packages/runner/src/execution/digest.ts
var digest = __webpack_require__(92306);
// EXTERNAL MODULE: ./packages/runner/src/execution/file-sync.ts
var file_sync = __webpack_require__(32666);
// EXTERNAL MODULE: ./packages/runner/src/execution/hooks.ts
var hooks = __webpack_require__(65852);
// EXTERNAL MODULE: ./packages/runner/src/execution/logged-process.ts
var logged_process = __webpack_require__(27596);
;// CONCATENATED MODULE: ./packages/runner/src/execution/review-files.ts




/** Makes the files of a working copy those of a review copy, if an input is unknown. `subdir` holds the root module. */
function rewriteForReview(wanted, subdir, inputs, binary) {
    if (waitingInputs(inputs).length === 0)
        return;
    const inRoot = [...wanted].filter(([path]) => (0,external_node_path_.dirname)(path) === (0,external_node_path_.join)(subdir, "."));
    const files = new Map(inRoot.map(([path, file]) => [(0,external_node_path_.basename)(path), file]));
    const code = (0,module_files/* namesRead */.DQ)([...files.keys()], binary.name).map((name) => {
        const file = files.get(name) ?? { text: "" };
        return [name, "from" in file ? (0,external_node_fs_.readFileSync)(file.from, "utf8") : file.text];
    });
    for (const [name, text] of reviewCopy(new Map(code), inputs))
        wanted.set((0,external_node_path_.join)(subdir, name), { text });
}

;// CONCATENATED MODULE: ./packages/runner/src/execution/working-copy.ts














/** Terragrunt copies the source again when this differs from what it would write, as ours always does. */
const VERSION_FILE = ".terragrunt-source-version";
const SOURCE_HOOKS = "init-from-module";
/** Builds the unit's working copy: its source, its own files over that, and the generated files over those. */
function prepareWorkingCopy(context, request) {
    const { configPath, config, layout, binary, log } = request;
    const directory = (0,external_node_path_.dirname)(configPath);
    const prepared = context.exclusively(directory, async () => {
        if (context.settings.sourceUpdate)
            (0,file_sync/* clearDirectory */.D)(layout.root);
        // Plans and generated files hold secrets.
        (0,external_node_fs_.mkdirSync)(layout.downloadDir, { recursive: true, mode: 0o700 });
        const { workingDir, hasCode, revision, sourceId } = await ((0,hooks/* hasHooks */.B)(config.terraform, SOURCE_HOOKS)
            ? copyWithHooks
            : copy)(context, request);
        const label = context.label(directory);
        if (!hasCode)
            throw new Error(`${label} has no module: there are no .tf or .tofu files in it, or in its source. Check terraform.source.`);
        log.debug(`Setting working directory to ${workingDir}`);
        const module = context.inspectModule(workingDir);
        checkBackend(label, config, module);
        const waiting = waitingInputs(config.inputs).filter((name) => module.variables?.has(name));
        const given = { ...config, inputs: inputsForReview(config.inputs) };
        return { directory, workingDir, config: given, binary, module, revision, sourceId, waitingInputs: waiting };
    });
    context.prepared.set(configPath, prepared);
    return prepared;
}
async function copy(context, request, keepEdits = false) {
    const { configPath, layout, log } = request;
    const source = await obtain(context, request);
    const workingDir = (0,external_node_path_.join)(layout.root, source.subdir);
    log.debug(`Copying files from ${(0,external_node_path_.dirname)(configPath)} into ${workingDir}`);
    const wanted = wantedFiles(source, request).set(VERSION_FILE, { text: source.version });
    rewriteForReview(wanted, source.subdir, request.config.inputs, request.binary);
    const hasCode = [...wanted.keys()].some((name) => terraform_module/* CODE_FILE */.t7.test((0,external_node_path_.basename)(name)) && (0,external_node_path_.join)(layout.root, name).startsWith(`${workingDir}/`));
    const lockFile = (0,external_node_path_.join)(workingDir, lock_file/* LOCK_FILE */.F);
    // One that an earlier run's `init` wrote would hold providers back that a new runner gets.
    if (context.fetchesAfresh(lockFile) && !wanted.has((0,external_node_path_.join)(source.subdir, lock_file/* LOCK_FILE */.F)))
        (0,external_node_fs_.rmSync)(lockFile, { force: true });
    const sourceId = layout.source.kind === "local" ? undefined : source.version;
    const synced = (0,file_sync/* syncFiles */.f)(layout.root, wanted, keepEdits);
    if (source.repository)
        (0,repository/* lendRepository */.M)(source.repository, layout.root);
    return { ...synced, workingDir, hasCode, sourceId };
}
/** The hooks run whenever the copy has changed. They may add to the source, to the unit or to the copy. */
async function copyWithHooks(context, request) {
    const { configPath, config, layout, binary, log } = request;
    const versionFile = (0,external_node_path_.join)(layout.root, VERSION_FILE);
    const earlier = (0,external_node_fs_.existsSync)(versionFile) ? await copy(context, request) : undefined;
    if (earlier && !earlier.changed)
        return earlier;
    const { env, signal } = context.options;
    const role = await context.aws.session(config.iamRole);
    const setup = { command: SOURCE_HOOKS, hooks: config.terraform, cwd: (0,external_node_path_.dirname)(configPath), env, role, signal, log };
    const failure = await (0,hooks/* withHooks */.T)({ ...setup, tfPath: binary.path, stdout: "aside" }, async () => {
        await copy(context, request);
        return undefined;
    });
    if (!failure)
        return copy(context, request, true);
    (0,external_node_fs_.rmSync)(versionFile, { force: true });
    throw new logged_process/* ProcessFailure */.iq(failure);
}
async function obtain(context, { config, layout, binary, log, configPath }) {
    const { source, downloadDir: skip } = layout;
    log.debug(`Downloading Terraform configurations from ${source.kind === "local" ? source.path : source.display} into ${layout.root}`);
    if (source.kind !== "local") {
        const { dir, subdir, id, repository } = await context.sources.fetch(source, { tool: binary.name });
        const files = filesToCopy(dir, { include: ["*"], exclude: repository ? [".git"] : [], skip });
        return { subdir, version: id, files, repository };
    }
    const local = { subdir: source.subdir, version: (0,digest/* digest */.b)(source.path) };
    // The way to undo a source that an included file sets.
    if (source.path === "/dev/null")
        return { ...local, files: new Map() };
    const module = (0,external_node_path_.join)(source.path, source.subdir);
    const found = (0,external_node_fs_.statSync)(module, { throwIfNoEntry: false });
    if (found?.isFile() && source.subdir === "")
        return { ...local, files: new Map([[(0,external_node_path_.basename)(module), module]]) };
    if (!found?.isDirectory() || (0,external_node_path_.relative)(source.path, module).startsWith("..")) {
        throw new Error(`${context.label(configPath)}: the source ${module} is not a directory. Correct terraform.source.`);
    }
    const { includeInCopy: include, excludeFromCopy: exclude } = config.terraform;
    return { ...local, files: filesToCopy(source.path, { include, exclude, skip }) };
}
/** By path within the copy. A file that is generated outside the copy is written at once. */
function wantedFiles(source, { config, layout, configPath }) {
    const { includeInCopy, excludeFromCopy: exclude } = config.terraform;
    const own = filesToCopy((0,external_node_path_.dirname)(configPath), {
        include: [...includeInCopy, ".tflint.hcl"],
        exclude,
        skip: layout.downloadDir,
    });
    const wanted = new Map([...source.files].map(([name, from]) => [name, { from }]));
    for (const [name, from] of own)
        wanted.set((0,external_node_path_.join)(source.subdir, name), { from });
    const inCopy = (path) => path.startsWith(`${layout.root}/`);
    const nameOf = (path) => path.slice(layout.root.length + 1);
    const existing = (path) => {
        if (!inCopy(path))
            return (0,read_file/* readText */.yR)(path);
        const file = wanted.get(nameOf(path));
        return file && ("from" in file ? (0,external_node_fs_.readFileSync)(file.from, "utf8") : file.text);
    };
    for (const [path, text] of generatedFiles(config, (0,external_node_path_.join)(layout.root, source.subdir), existing)) {
        if (!inCopy(path))
            writeOutside(path, text);
        else if (text === undefined)
            wanted.delete(nameOf(path));
        else
            wanted.set(nameOf(path), { text });
    }
    return wanted;
}
function writeOutside(path, text) {
    if (text === undefined)
        (0,external_node_fs_.rmSync)(path);
    else if (text !== (0,read_file/* readText */.yR)(path)) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text);
    }
}
/** Without a backend block the tool ignores `-backend-config`, and keeps the state in the working copy. */
function checkBackend(label, { remoteState }, module) {
    if (!remoteState || remoteState.generate || !module.variables || module.backend === remoteState.backend)
        return;
    throw new Error(`${label} has a remote_state block, but its module has no backend "${remoteState.backend}" block, so the state would not go there. Add generate = { path = "backend.tf", if_exists = "overwrite" } to remote_state, or an empty backend block to the module.`);
}


/***/ }),

/***/ 91291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ quietLogger)
/* harmony export */ });
/** For work done on another unit's behalf: children's output is dropped, and only warnings get through by default. */
function quietLogger(log) {
    return {
        ...log,
        info: log.debug,
        child: () => ({ write() { }, end() { } }),
        forUnit: (label) => quietLogger(log.forUnit(label)),
    };
}


/***/ }),

/***/ 87756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ diskCacheIn),
/* harmony export */   Pn: () => (/* binding */ providerCacheDir),
/* harmony export */   i9: () => (/* binding */ PLATFORM),
/* harmony export */   uv: () => (/* binding */ archiveName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _downloads_cache_home_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39229);
/* harmony import */ var _downloads_disk_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44477);
/* harmony import */ var _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17996);
/* harmony import */ var _downloads_limit_limited_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43566);





const GO_NAMES = { win32: "windows", x64: "amd64", ia32: "386" };
/** Such as `linux_amd64`. */
const PLATFORM = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name).join("_");
/** The folder that Terragrunt uses too. OpenTofu lays it out, apart from the server's disk cache. */
function providerCacheDir(env) {
    return env.TG_PROVIDER_CACHE_DIR
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(env.TG_PROVIDER_CACHE_DIR)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_downloads_cache_home_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheHome */ .iR)(env), "terragrunt", "providers");
}
function diskCacheIn(cacheDir, env) {
    return new _downloads_disk_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .DiskCache */ .E((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cacheDir, _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_3__/* .PROVIDERS */ .xq.own), undefined, _downloads_limit_limited_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitedCache */ .z.at(cacheDir, _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_3__/* .PROVIDERS */ .xq, env));
}
/** Where the disk cache keeps a provider's archive. */
function archiveName(sha256) {
    return `archives/${sha256}.zip`;
}


/***/ }),

/***/ 95409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ linksIn),
/* harmony export */   Sj: () => (/* binding */ providersIn),
/* harmony export */   jl: () => (/* binding */ holdLinked)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17996);
/* harmony import */ var _downloads_limit_limited_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43566);
// A unit's `.terraform/providers` links into the provider cache, from which entries are dropped.




/** Host, namespace, type, version, platform. */
const DEPTH = 5;
/** The providers below a folder that the tools lay out, by their path from it. No link is followed. */
function providersIn(dir) {
    const below = (name, depth) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), { withFileTypes: true }).flatMap((entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(name, entry.name);
        if (depth === DEPTH)
            return entry.isFile() ? [] : [{ name: path, isLink: entry.isSymbolicLink() }];
        return entry.isDirectory() && path !== _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_2__/* .PROVIDERS */ .xq.own ? below(path, depth + 1) : [];
    });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? below("", 1) : [];
}
function linksIn(providersDir) {
    const paths = providersIn(providersDir).flatMap(({ name, isLink }) => (isLink ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(providersDir, name) : []));
    return paths.map((path) => ({ path, target: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path)) }));
}
/** Keeps what a unit links to for the rest of the run, and tells whether all of it is still there. */
function holdLinked(providersDir, env) {
    const links = linksIn(providersDir);
    for (const { target } of links) {
        // The link says which cache: an earlier run may have been given another than this one.
        const roots = [3, DEPTH].map((depth) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(target, "../".repeat(depth)));
        const root = roots.find((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_2__/* .PROVIDERS */ .xq.own, _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_2__/* .WORK */ .Ar)));
        if (root)
            _downloads_limit_limited_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitedCache */ .z.at(root, _downloads_limit_layouts_js__WEBPACK_IMPORTED_MODULE_2__/* .PROVIDERS */ .xq, env).hold((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, target));
    }
    return links.every(({ target }) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target));
}


/***/ }),

/***/ 95608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ LOCK_FILE),
/* harmony export */   h: () => (/* binding */ lockedProviders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66108);


const LOCK_FILE = ".terraform.lock.hcl";
/**
 * The providers in the lock file of `dir`. The tools write this file in one fixed layout. What is missed here is only
 * not shared, and the tool checks again whatever is.
 */
function lockedProviders(dir) {
    const text = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, LOCK_FILE)) ?? "";
    return [...text.matchAll(/^provider\s+"(\w[\w.:-]*\/[\w-]+\/[\w-]+)"\s*\{([^}]*)\}/gm)].flatMap(([, address, body = ""]) => {
        const version = /^\s*version\s*=\s*"(\d[\w.+-]*)"/m.exec(body)?.[1];
        const contentHashes = [...body.matchAll(/"h1:([\w+/]{43}=)"/g)].map(([, base64 = ""]) => Buffer.from(base64, "base64").toString("hex"));
        const archiveHashes = body.match(/(?<="zh:)[\da-f]{64}(?=")/g) ?? [];
        return address && version ? [{ address, version, contentHashes, archiveHashes }] : [];
    });
}


/***/ }),

/***/ 21170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ namesProviders),
/* harmony export */   H: () => (/* binding */ registriesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _lock_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95608);



// These only decide what is worth caching, so a glance at the root module's text is enough.
/** Whether the module in `dir` seems to need a provider that is not built in. */
function namesProviders(dir) {
    return /required_providers|^\s*(provider|resource|data)\s+"(?!terraform_)/m.test(moduleText(dir));
}
/** The hosts that the lock file or the module in `dir` names in a provider's address. */
function registriesOf(dir) {
    const blocks = moduleText(dir).match(/required_providers\s*\{([^{}]|\{[^{}]*\})*\}/g) ?? [];
    const written = blocks.flatMap((block) => block.match(/(?<=source\s*=\s*")[\w.:-]+\/[\w-]+\/[\w-]+(?=")/g) ?? []);
    const addresses = [...written, ...(0,_lock_file_js__WEBPACK_IMPORTED_MODULE_2__/* .lockedProviders */ .h)(dir).map(({ address }) => address)];
    return addresses.filter((address) => !address.includes("/builtin/")).map((address) => address.replace(/\/.*/, ""));
}
function moduleText(dir) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir)
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name))
        .filter((path) => /\.(tf|tofu)$/.test(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
        .map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8").replace(/^\s*(#|\/\/).*/gm, ""))
        .join("\n");
}


/***/ }),

/***/ 77917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ withRunContext)
/* harmony export */ });
/* harmony import */ var _tf_pr_ops_runner_execution_context__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20699);
/* harmony import */ var _shared_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23755);


/** Runs `action` in a context that has the command line's settings, and that signals interrupt. */
async function withRunContext(invocation, action) {
    const { flags, cwd, env, log } = invocation;
    const overrides = { ...invocation.passedOn };
    if (flags["no-color"] || env.NO_COLOR)
        overrides.TG_NO_COLOR = "true";
    if (flags["non-interactive"])
        overrides.TG_NON_INTERACTIVE = "true";
    for (const [name, { env: variable }] of Object.entries(_shared_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .EXECUTION_FLAGS */ .B)) {
        const text = String(flags[name] ?? "");
        if (variable in env || !["", "false"].includes(text))
            overrides[variable] = text;
    }
    const context = new _tf_pr_ops_runner_execution_context__WEBPACK_IMPORTED_MODULE_0__/* .RunContext */ .Z({
        cwd,
        env,
        overrides,
        log,
        engine: flags.engine ?? "auto",
        signal: invocation.trapSignals(),
    });
    try {
        return await action(context);
    }
    finally {
        await context.close();
    }
}


/***/ })

};
