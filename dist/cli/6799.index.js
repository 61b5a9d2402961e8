export const id = 6799;
export const ids = [6799];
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

/***/ 98254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ tokenize)
/* harmony export */ });
const CODE = [
    ["newline", /\r?\n/y],
    ["name", /[\p{ID_Start}_][\p{ID_Continue}-]*/uy],
    ["number", /\d(?:[\d.]*\d)?(?:\.?[eE][+-]?\d+)?/y],
    ["comment", /(?:#|\/\/)[^\n]*\n?|\/\*.*?\*\//sy],
    ["quote", /"|<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy],
    ["symbol", /\.\.\.|::|=>|[=!<>]=|&&|\|\||~\}|./suy],
];
const BLANKS = /[ \t]*/y;
const OPENER = /[$%]\{~?/y;
const QUOTED_TEXT = /\$\$\{|%%\{|\\.|[^"\\$%]+|[$%]/sy;
const HEREDOC_TEXT = /\$\$\{|%%\{|[^$%\n]+\n?|[$%\n]/y;
const LINE = /[^\n]*/y;
/** Splits a file that is known to parse. Only the blanks between tokens are left out. */
function tokenize(source) {
    const tokens = [];
    let at = 0;
    const peek = (pattern) => {
        pattern.lastIndex = at;
        return pattern.exec(source)?.[0] ?? "";
    };
    const take = (kind, text) => {
        at += text.length;
        tokens.push({ kind, text });
        return { kind, text };
    };
    const nextInCode = () => {
        at += peek(BLANKS).length;
        for (const [kind, pattern] of CODE) {
            const text = peek(pattern);
            if (text !== "")
                return take(kind, text);
        }
        return undefined;
    };
    /** Reads up to the brace that closes an interpolation, or to the end. */
    const code = () => {
        let braces = 0;
        for (let token = nextInCode(); token; token = nextInCode()) {
            const { kind, text } = token;
            if (text === '"')
                quoted();
            else if (kind === "quote")
                heredoc(text.replace(/^<<-?/, "").trimEnd());
            else if (text === "{")
                braces++;
            else if ((text === "}" || text === "~}") && braces-- === 0)
                return;
        }
    };
    const piece = (literal) => {
        const opener = peek(OPENER);
        if (opener === "")
            take("text", peek(literal) || source.charAt(at));
        else {
            take("enter", opener);
            code();
            tokens.push({ kind: "leave", text: tokens.pop()?.text ?? "" });
        }
    };
    const quoted = () => {
        while (at < source.length && source[at] !== '"')
            piece(QUOTED_TEXT);
        take("unquote", '"');
    };
    const heredoc = (marker) => {
        while (at < source.length && !(source[at - 1] === "\n" && peek(LINE).trim() === marker))
            piece(HEREDOC_TEXT);
        take("unquote", peek(LINE));
    };
    code();
    return tokens;
}


/***/ }),

/***/ 36686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ decodeSettings)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

/** Windows editors write a byte order mark, CRLF, and at times UTF-16. Web pages leave no-break spaces. */
function decodeSettings(bytes) {
    const mark = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.subarray(0, 2)).toString("hex");
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}


/***/ }),

/***/ 46799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ hcl_fmt_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/format.ts
var format = __webpack_require__(77025);
// EXTERNAL MODULE: ./packages/core/src/text/message.ts
var message = __webpack_require__(73293);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var text_paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/command.ts
var command = __webpack_require__(33835);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/filters/flags.ts
var flags = __webpack_require__(55585);
// EXTERNAL MODULE: ./packages/tfpr/src/cli/filters/queries.ts
var queries = __webpack_require__(2766);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/hcl/diff.ts

const CONTEXT = 3;
/** A unified diff in Terragrunt's form. Formatting keeps every line in its place, so lines are compared in pairs. */
function formattingDiff(path, before, after) {
    const linesOf = (text) => (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`);
    const [old, fresh] = [linesOf(before), linesOf(after)];
    const hunks = [];
    for (const [at, line] of old.entries()) {
        if (line === fresh[at])
            continue;
        const [start, end] = [Math.max(0, at - CONTEXT), Math.min(old.length, at + CONTEXT + 1)];
        const last = hunks.at(-1);
        if (last && start <= last.end)
            last.end = end;
        else
            hunks.push({ start, end });
    }
    const [from, to] = [(0,external_node_path_.join)("old", path), (0,external_node_path_.join)("new", path)];
    let diff = `diff ${from} ${to}\n--- ${from}\n+++ ${to}\n`;
    for (const { start, end } of hunks) {
        diff += `@@ -${start + 1},${end - start} +${start + 1},${fresh.slice(start, end).length} @@\n`;
        let added = "";
        for (let at = start; at < end; at++) {
            const isSame = old[at] === fresh[at];
            diff += isSame ? `${added} ${old[at]}` : `-${old[at]}`;
            added = isSame ? "" : added + (fresh[at] === undefined ? "" : `+${fresh[at]}`);
        }
        diff += added;
    }
    return diff;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./packages/tfpr/src/cli/hcl/files.ts



/** Terragrunt also formats what `init` has fetched into `.terraform`, which nobody commits. */
const NEVER_FORMATTED = [".terragrunt-cache", ".terragrunt-stack", ".boilerplate", ".terraform", ".git"];
/** The `.hcl` files at or below `top`. Each of `excluded` is a name at any depth, or a path from `top`. */
function hclFilesBelow(top, excluded) {
    const skipped = new Set([...NEVER_FORMATTED, ...excluded, ...excluded.map((path) => (0,external_node_path_.resolve)(top, path))]);
    const walk = (directory) => external_node_fs_.readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
        const path = (0,external_node_path_.join)(directory, entry.name);
        if (skipped.has(entry.name) || skipped.has(path))
            return [];
        if (entry.isDirectory())
            return walk(path);
        return path.endsWith(".hcl") && external_node_fs_.statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
    });
    return walk(top).sort();
}
async function filterFiles(files, filters, cwd) {
    if (filters.length === 0)
        return [...files];
    const { applyFilters } = await Promise.all(/* import() */[__webpack_require__.e(5496), __webpack_require__.e(2121)]).then(__webpack_require__.bind(__webpack_require__, 52121));
    const { parseQuery } = await __webpack_require__.e(/* import() */ 5196).then(__webpack_require__.bind(__webpack_require__, 75196));
    const refuse = () => {
        throw new Error("hcl fmt works on files, so its filters can only be names and paths, such as './prod/**'.");
    };
    const aboutUnits = { dependenciesOf: refuse, dependentsOf: refuse, isStack: refuse, sourceOf: refuse };
    const scope = { cwd, root: cwd, units: files, absent: [], ...aboutUnits, filesReadBy: refuse, isChanged: refuse };
    return [...applyFilters(filters.map(parseQuery), scope)].sort();
}
/** A full disk or a kill leaves the old text or the new, never a part. A symlink stays one, and the mode is kept. */
function replaceFile(path, text) {
    const real = external_node_fs_.realpathSync(path);
    external_node_fs_.accessSync(real, external_node_fs_.constants.W_OK);
    const { mode, uid, gid } = external_node_fs_.statSync(real);
    const draft = `${real}.${(0,external_node_crypto_.randomBytes)(4).toString("hex")}.tmp`;
    try {
        external_node_fs_.writeFileSync(draft, text, { flag: "wx", mode });
        // As in a container that has the checkout mounted.
        if (process.getuid?.() === 0)
            external_node_fs_.chownSync(draft, uid, gid);
        external_node_fs_.chmodSync(draft, mode);
        external_node_fs_.renameSync(draft, real);
    }
    finally {
        external_node_fs_.rmSync(draft, { force: true });
    }
}

;// CONCATENATED MODULE: ./packages/tfpr/src/cli/commands/hcl-fmt.ts












const hcl_fmt_command = (0,command/* defineCommand */.N)({
    usage: "[--check] [--diff] [--file FILE | --stdin]",
    examples: ["tfpr hcl fmt", "tfpr hcl fmt --check --diff", "tfpr hcl fmt --stdin < root.hcl"],
    flags: {
        check: { type: "boolean", env: "TG_CHECK", help: "Change nothing, and exit 1 if a file is not formatted" },
        diff: { type: "boolean", env: "TG_DIFF", help: "Print what changes" },
        file: { type: "string", env: "TG_FILE", help: "Format this file alone" },
        stdin: { type: "boolean", env: "TG_STDIN", help: "Format standard input, and print it" },
        "exclude-dir": { type: "list", env: "TG_EXCLUDE_DIR", help: "Skip the folders with this name or path" },
        ...flags/* FILTER_FLAGS */.r,
        ...flags/* QUEUE_FILTER_FLAGS */.R,
    },
    async run({ flags, cwd, log, write }) {
        if (flags.stdin) {
            if (flags.file)
                throw new Error("Give either --stdin or --file, not both.");
            const content = await (0,consumers_.buffer)(process.stdin);
            const formatted = (0,format/* formatHcl */.d)("stdin", content);
            write(formatted);
            return flags.check && formatted !== content.toString() ? 1 : 0;
        }
        const paths = flags.file
            ? [(0,external_node_path_.resolve)(cwd, flags.file)]
            : await filterFiles(hclFilesBelow(cwd, flags["exclude-dir"]), await (0,queries/* filtersOf */.$)(flags, cwd), cwd);
        let exitCode = 0;
        for (const path of paths) {
            const name = (0,text_paths/* pathBetween */.yV)(cwd, path);
            try {
                const content = (0,external_node_fs_.readFileSync)(path);
                const formatted = (0,format/* formatHcl */.d)(path, content);
                if (formatted === content.toString())
                    continue;
                if (flags.diff)
                    write(formattingDiff(path, content.toString(), formatted));
                if (flags.check)
                    throw new Error("It needs formatting. Run: tfpr hcl fmt");
                replaceFile(path, formatted);
                log.info(`${name} was updated`);
            }
            catch (error) {
                log.error(error instanceof diagnostics/* HclError */.sG ? error.render(cwd) : `${name}: ${(0,message/* messageOf */.b)(error)}`);
                exitCode = 1;
            }
        }
        return exitCode;
    },
});


/***/ }),

/***/ 55585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ QUEUE_FILTER_FLAGS),
/* harmony export */   r: () => (/* binding */ FILTER_FLAGS)
/* harmony export */ });
const FILTER_FLAGS = {
    filter: {
        type: "list",
        env: "TG_FILTER",
        help: "Choose units, as in './prod/**', '!legacy', '[main...HEAD]' or 'reading=env.hcl'",
    },
    "filter-affected": {
        type: "boolean",
        env: "TG_FILTER_AFFECTED",
        help: "Choose the units that differ since HEAD left the default branch",
    },
    "filter-allow-destroy": {
        type: "boolean",
        env: "TG_FILTER_ALLOW_DESTROY",
        help: "Let plan and apply destroy the units that a git range removes",
    },
    "filters-file": {
        type: "string",
        env: "TG_FILTERS_FILE",
        help: "Filters, one a line; .terragrunt-filters by default",
    },
    "no-filters-file": { type: "boolean", env: "TG_NO_FILTERS_FILE", help: "Do not read .terragrunt-filters" },
};
/** Older spellings of filters. `find` and `list` do not take them, so that a variable meant for a run spares those. */
const QUEUE_FILTER_FLAGS = {
    "queue-include-dir": { type: "list", env: "TG_QUEUE_INCLUDE_DIR", help: "The same as --filter ./GLOB" },
    "queue-exclude-dir": { type: "list", env: "TG_QUEUE_EXCLUDE_DIR", help: "The same as --filter '!./GLOB'" },
    "queue-include-units-reading": {
        type: "list",
        env: "TG_QUEUE_INCLUDE_UNITS_READING",
        help: "The same as --filter reading=FILE",
    },
    "units-that-include": { type: "list", env: "TG_UNITS_THAT_INCLUDE", help: "The same as --filter reading=FILE" },
    "queue-excludes-file": {
        type: "string",
        env: "TG_QUEUE_EXCLUDES_FILE",
        help: "Folders to leave out, one a line; .terragrunt-excludes by default",
    },
    "queue-include-external": {
        type: "boolean",
        env: "TG_QUEUE_INCLUDE_EXTERNAL",
        help: "Also take dependencies outside the working directory",
    },
};


/***/ }),

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ filtersOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _tf_pr_ops_core_text_decode__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36686);



/** Every filter that the flags and Terragrunt's two files give, as text. */
async function filtersOf(flags, cwd) {
    const linesOf = (name) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name);
        const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,_tf_pr_ops_core_text_decode__WEBPACK_IMPORTED_MODULE_2__/* .decodeSettings */ .o)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)).split("\n") : [];
        return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
    };
    const named = flags["filters-file"];
    if (named && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, named)))
        throw new Error(`The filters file ${named} does not exist.`);
    const excludes = flags["queue-excludes-file"];
    if (excludes && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, excludes)))
        throw new Error(`The excludes file ${excludes} does not exist.`);
    const read = [...(flags["queue-include-units-reading"] ?? []), ...(flags["units-that-include"] ?? [])];
    const branches = flags["filter-affected"]
        ? [(await __webpack_require__.e(/* import() */ 7259).then(__webpack_require__.bind(__webpack_require__, 7259))).defaultBranch(cwd)]
        : [];
    return [
        ...flags.filter,
        ...branches.map((branch) => `[${branch}...HEAD]`),
        ...(flags["no-filters-file"] ? [] : linesOf(named ?? ".terragrunt-filters")),
        ...(flags["queue-include-dir"] ?? []).map((glob) => `{${glob}}`),
        ...read.map((file) => `reading=${file}`),
        ...[...(flags["queue-exclude-dir"] ?? []), ...linesOf(excludes ?? ".terragrunt-excludes")].map((glob) => `!{${glob}}`),
    ];
}


/***/ })

};
