export const id = 3225;
export const ids = [3225];
export const modules = {

/***/ 95297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uA: () => (/* binding */ Component),
  xm: () => (/* binding */ faultsOf),
  g6: () => (/* binding */ withNested)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/tree/recording-tree.ts
var recording_tree = __webpack_require__(68283);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/any-value.ts
var any_value = __webpack_require__(64202);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/any-environment.ts
var any_environment = __webpack_require__(34576);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/source-address.ts
var source_address = __webpack_require__(84689);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/stack-file.ts
var stack_file = __webpack_require__(84802);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/other-environments.ts
// What a stack's block may come to in a job whose variables differ from those that are seen here.









const contexts = new WeakMap();
/** The same block with nothing evaluated yet, in the pass "any-environment". */
function inAnyEnvironment({ file, block }) {
    const { shared } = file.evaluation;
    const context = (0,maps/* getOrAdd */.P)(contexts, shared, () => ({
        ...shared,
        functions: any_environment/* ANY_ENVIRONMENT_FUNCTIONS */.t,
        pass: "any-environment",
        readConfigs: new Map(),
        searches: new Map(),
    }));
    if (!block.isInjected)
        return { file: file.afresh(context), block };
    // The stack above has put its values into this block's text, so that is written anew.
    const redeclared = new stack_file/* StackFile */.D(context, file.path);
    return { file: redeclared, block: redeclared.block(block.type, block.name) ?? block };
}
/**
 * What such a block has read, and the templates and included files that it may have instead. A relative source starts
 * at one of `starts`.
 */
function readsInAnyEnvironment({ file, block }, starts) {
    const { tree, shared } = file.evaluation;
    const named = new recording_tree/* RecordingTree */.q(shared.tree);
    for (const path of file.variableIncludes().flatMap(choicesOf))
        named.noteFile((0,paths/* resolveFrom */.dx)(file.directory, path));
    for (const address of sourcesOf({ file, block })) {
        for (const source of starts.map((start) => (0,source_address/* parseSource */.P)(address, start))) {
            if (source.kind === "remote")
                continue;
            if (source.directory.includes(any_value/* ANY_NAME */.dA))
                named.noteGlob(source.directory, "**");
            else
                named.noteFolder(source.directory);
        }
    }
    const reads = new recording_tree/* RecordingTree */.q(shared.tree);
    for (const each of [tree, named])
        (0,any_value/* noteWithAnyValues */.p1)(reads, each, file.directory);
    return reads;
}
/** What the `source` of such a block may be, if a variable goes into it. */
function sourcesOf({ file, block }) {
    return choicesOf((0,evaluation/* collecting */.HI)([], () => file.section(block).value("source")));
}
/** A path that comes whole from outside points to no folder of the repository. */
function choicesOf(path) {
    const options = (0,values/* isUnknown */.t8)(path) ? (path.options ?? []) : [];
    return options.filter((option) => typeof option === "string" && option !== any_value/* ANY_NAME */.dA);
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/written-files.ts + 2 modules
var written_files = __webpack_require__(66201);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/component.ts








/** What one `unit` or `stack` block generates: a copy of its source, and over that its values and its autoinclude. */
class Component {
    stack;
    block;
    kind;
    name;
    directory;
    address;
    source;
    sourceDirectory;
    #written = new Map();
    #writtenAnywhere = new Map();
    #names;
    #basis;
    constructor({ stack, block, directory, address, source, sourceDirectory }) {
        this.stack = stack;
        this.block = block;
        this.kind = block.type;
        this.name = block.name;
        this.directory = directory;
        this.address = address;
        this.source = source;
        this.sourceDirectory = sourceDirectory;
    }
    /** The blocks that lead to it, outermost first, and then itself. */
    chain() {
        return [...(this.stack.parent?.chain() ?? []), this];
    }
    /** The names of the files that it writes. */
    writtenNames() {
        this.#names ??= [
            ...(this.#writesValues() ? [config_files/* VALUES_FILE */.Yc] : []),
            ...(this.block.body.blocks.some(({ type }) => type === "autoinclude") ? [(0,written_files/* autoincludeName */.pO)(this.block)] : []),
        ];
        return this.#names;
    }
    written(name) {
        return (0,maps/* getOrAdd */.P)(this.#written, name, () => {
            const { parsed, gap } = (0,written_files/* writtenFile */.Iy)(name, this.stack.file, this.block);
            return { parsed: { ...parsed, inAnyEnvironment: () => this.#inAnyEnvironment(name) }, gap };
        });
    }
    /** Those of its values and its autoinclude, which this evaluates. */
    faults() {
        return this.writtenNames().flatMap((name) => this.written(name).parsed.faults);
    }
    /** Whether a run may write other files than these: they rest on a command, a secret or an unset variable. */
    isUncertain() {
        const files = this.writtenNames().map((name) => this.written(name));
        if (files.some(({ gap, parsed }) => gap !== undefined || parsed.isAssumed))
            return true;
        return this.block.isInjected && (this.stack.parent?.isUncertain() ?? false);
    }
    /** Undefined unless a variable goes into the block. A job's GitHub environment may set that otherwise. */
    varied() {
        for (const name of this.writtenNames())
            this.written(name);
        // The stack's own evaluation has covered this block by now, so most stacks need no other.
        const mayVary = this.stack.file.evaluation.environmentUses || this.stack.parent?.varied();
        return mayVary && this.basis().varied;
    }
    /** Its `source`, and what a variable may make of that. */
    addresses() {
        const varied = this.varied();
        return varied ? [this.address, ...sourcesOf(varied)] : [this.address];
    }
    /** Whether its files have neither a fault nor a gap, and can be put on disk. */
    isWhole() {
        const files = this.writtenNames().map((name) => this.written(name));
        return files.every(({ gap, parsed }) => gap === undefined && parsed.faults.length === 0);
    }
    /** Throws unless it is whole. */
    check() {
        for (const name of this.writtenNames()) {
            const { parsed, gap } = this.written(name);
            if (parsed.faults[0])
                throw parsed.faults[0];
            if (gap === undefined)
                continue;
            throw new diagnostics/* HclError */.sG({
                range: gap.range ?? this.block,
                summary: `The ${this.kind} "${this.name}" cannot be generated, because it depends on ${gap.reason}`,
                fix: "Work that out in the unit's own terragrunt.hcl.",
            });
        }
    }
    /** It evaluates the block again by itself, since the stack's evaluation shares its locals among all blocks. */
    basis() {
        this.#basis ??= this.#findBasis();
        return this.#basis;
    }
    /** `values = null` leaves the source's own file. Only where there is one is that worth evaluating them for. */
    #writesValues() {
        if (!this.block.body.attributes.has("values"))
            return false;
        if (!this.source.library.entries(this.source.path).has(config_files/* VALUES_FILE */.Yc))
            return true;
        return (0,evaluation/* collecting */.HI)([], () => this.stack.file.section(this.block).value("values") === undefined) !== true;
    }
    /** A file that cannot be written there is best taken as it is here. */
    #inAnyEnvironment(name) {
        const varied = this.varied();
        if (varied === undefined)
            return undefined;
        return (0,maps/* getOrAdd */.P)(this.#writtenAnywhere, name, () => {
            const { parsed } = (0,written_files/* writtenFile */.Iy)(name, varied.file, varied.block);
            return parsed.hasSyntaxError ? this.written(name).parsed : parsed;
        });
    }
    #findBasis() {
        const { block, stack } = this;
        const { shared } = stack.file.evaluation;
        const first = evaluated({ file: stack.file.afresh(shared), block });
        const passes = [first];
        if (first.evaluation.assumptions.decided)
            passes.push(evaluated({ file: stack.file.afresh({ ...shared, pass: "both-branches", readConfigs: new Map() }), block }));
        const [values, injected] = [config_files/* VALUES_FILE */.Yc, config_files/* STACK_AUTOINCLUDE_FILE */.wt].map((name) => `${stack.file.directory}/${name}`);
        const { parent } = stack;
        const isGiven = parent?.directory === stack.file.directory && parent.writtenNames().includes(config_files/* VALUES_FILE */.Yc);
        const giverTo = (files) => block.isInjected || (isGiven && files.some(({ evaluation }) => evaluation.tree.files.has(values ?? "")))
            ? parent
            : undefined;
        const takesVariable = passes.some(({ evaluation }) => evaluation.environmentUses) || giverTo(passes)?.varied();
        const anywhere = takesVariable && inAnyEnvironment({ file: stack.file, block });
        const allPasses = anywhere ? [...passes, evaluated(anywhere)] : passes;
        const inherited = giverTo(allPasses);
        const reads = new recording_tree/* RecordingTree */.q(shared.tree);
        for (const { evaluation } of passes)
            reads.replay(evaluation.tree);
        const stackFiles = [...stack.file.files, injected, isGiven ? values : undefined];
        for (const path of stackFiles)
            reads.files.delete(path ?? "");
        if (inherited)
            reads.replay(inherited.basis().reads);
        const withFurtherReads = (there) => {
            const further = readsInAnyEnvironment(there, [stack.file.directory, (0,paths/* parentOf */.gN)(stack.origin.path)]);
            for (const path of [...stackFiles, ...reads.files])
                further.files.delete(path ?? "");
            return { ...there, reads: further };
        };
        const attributes = [...block.body.attributes.values()];
        const others = allPasses.flatMap((file) => file.evaluatedAttributes()).filter((each) => !attributes.includes(each));
        return {
            reads,
            decrypted: new Set([
                ...passes.flatMap(({ evaluation }) => [...evaluation.decrypted]),
                ...(inherited?.basis().decrypted ?? []),
            ]),
            own: [...attributes, ...block.body.blocks.map(({ body }) => body)].map(diagnostics/* sourceOf */.vz),
            shared: [...others, ...(inherited ? [inherited.block.body, ...inherited.basis().shared] : [])],
            varied: anywhere && withFurtherReads(anywhere),
        };
    }
}
function evaluated({ file, block }) {
    file.variableIncludes();
    for (const name of block.body.attributes.keys())
        (0,evaluation/* collecting */.HI)([], () => file.section(block).value(name));
    if (block.body.blocks.length > 0)
        (0,written_files/* writtenFile */.Iy)((0,written_files/* autoincludeName */.pO)(block), file, block);
    return file;
}
/** `stack` and all the stacks in it, parents first. */
function withNested(stack) {
    return [stack, ...stack.nested.flatMap(withNested)];
}
/** Every fault of a stack and of those in it. This evaluates all that they hold. */
function faultsOf(top) {
    const faults = withNested(top).flatMap(({ file, components, faults: placing }) => {
        const inLocals = [];
        file.locals()?.evaluateAll(inLocals);
        // Whatever else fails in a file that is not whole is likely an echo of that.
        if (file.faults.length > 0)
            return file.faults;
        return [...inLocals, ...placing, ...components.flatMap((component) => component.faults())];
    });
    return [...new Map(faults.map((fault) => [`${fault.range.file.path}:${fault.range.start}`, fault])).values()];
}


/***/ }),

/***/ 33225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  StackTree: () => (/* binding */ StackTree)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
// EXTERNAL MODULE: ./packages/core/src/tree/repository-paths.ts
var repository_paths = __webpack_require__(26768);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/functions/table.ts + 5 modules
var table = __webpack_require__(84342);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/host.ts
var host = __webpack_require__(74932);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-cache.ts
var parse_cache = __webpack_require__(34093);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-config.ts
var parse_config = __webpack_require__(48505);
// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/text/maps.ts
var maps = __webpack_require__(85303);
// EXTERNAL MODULE: ./packages/core/src/text/without-credentials.ts
var without_credentials = __webpack_require__(30757);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/evaluation.ts
var evaluation = __webpack_require__(67872);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/source-address.ts
var source_address = __webpack_require__(84689);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/component.ts + 1 modules
var stacks_component = __webpack_require__(95297);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/stack-file.ts
var stack_file = __webpack_require__(84802);
// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var write = __webpack_require__(99091);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/schema.ts
var schema = __webpack_require__(50410);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/template.ts









/** Where the templates come from: the repository, or a fetched catalog. Each folder and file is looked at once. */
class Library {
    tree;
    /** Undefined for the repository. */
    addressOf;
    pin;
    #listings = new Map();
    #stacks = new Map();
    #parses = new Map();
    constructor(tree, addressOf, pin) {
        this.pin = pin;
        this.tree = tree;
        this.addressOf = addressOf;
    }
    /** What a copy of a folder holds: what its symlinks lead to, and nothing that a tool left there. */
    entries(directory) {
        return (0,maps/* getOrAdd */.P)(this.#listings, directory, () => {
            const entries = new Map();
            for (const { name, kind: listed } of this.tree.list(directory) ?? []) {
                const path = `${directory}/${name}`;
                const kind = listed === "symlink" ? this.#linkedKind(directory, path) : listed === "file" ? listed : "directory";
                if (kind && !config_files/* NEVER_SEARCHED */.BH.has(name) && name !== config_files/* STACK_DIRECTORY */.tX)
                    entries.set(name, { name, kind });
            }
            return entries;
        });
    }
    /** The folders at or below `directory` that hold a stack file, parents first: "" for itself, else as "/name". */
    stacksIn(directory) {
        return (0,maps/* getOrAdd */.P)(this.#stacks, directory, () => {
            const entries = this.entries(directory);
            const below = [...entries.values()].flatMap(({ name, kind }) => kind === "directory" ? this.stacksIn(`${directory}/${name}`).map((rest) => `/${name}${rest}`) : []);
            return entries.get(config_files/* STACK_FILE */.WJ)?.kind === "file" ? ["", ...below] : below;
        });
    }
    /** Its places name the template, which is the file to edit. */
    parse(path, schema) {
        return (0,maps/* getOrAdd */.P)(this.#parses, path, () => (0,parse_config/* parseConfig */.o)(path, this.tree.read(path) ?? "", schema));
    }
    /**
     * With `update_source_with_cas`, a unit's `terraform.source` is relative to its template. This gives the text of
     * such a file for a copy in `destination`.
     */
    relocated(directory, destination) {
        const { body } = this.parse(`${directory}/terragrunt.hcl`, schema/* FILE */.PW);
        const attributes = body.blocks.find(({ type }) => type === "terraform")?.body.attributes;
        const [flag, written] = ["update_source_with_cas", "source"].map((name) => attributes?.get(name)?.expression);
        if (flag?.kind !== "literal" || flag.value !== true)
            return undefined;
        if (written?.kind !== "literal" || typeof written.value !== "string")
            return undefined;
        const source = (0,source_address/* parseSource */.P)(written.value, directory);
        if (source.kind !== "local" || this.tree.kind(source.directory) !== "directory")
            return undefined;
        if (source.root === directory)
            return undefined;
        const inner = source.directory === source.root ? "" : `//${(0,paths/* pathBetween */.yV)(source.root, source.directory)}`;
        const address = this.addressOf?.(source.directory) ?? `${(0,paths/* pathBetween */.yV)(destination, source.root)}${inner}`;
        const { text } = body.file;
        return external_node_buffer_.Buffer.from(text.slice(0, written.start) + (0,write/* quoteHcl */.YU)(address) + text.slice(written.end));
    }
    /** A link that leads back to where it is copied from would make the copy endless. */
    #linkedKind(directory, path) {
        const kind = this.tree.kind(path);
        if (kind !== "directory")
            return kind;
        const links = this.tree.links(path);
        const isLoop = new Set(links).size < links.length || (0,repository_paths/* isAtOrBelow */.a5)((0,repository_paths/* realPath */.Ye)(this.tree, directory), links.at(-1) ?? path);
        return isLoop ? undefined : kind;
    }
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/expansion.ts











/** Both far above real use. docs/stacks.md lists them. */
const STACK_LIMITS = {
    /** Stacks within stacks, below one that is committed. */
    depth: 32,
    /** Units and stacks that one committed stack file generates, at every depth. */
    components: 20_000,
};
class LimitReached extends Error {
    fault;
    constructor(range, summary) {
        super(summary);
        this.fault = new diagnostics/* HclError */.sG({
            range,
            summary,
            fix: "Split the stack, or look for a stack that is repeated by mistake.",
        });
    }
}
/** Where each block of the stacks expanded so far generates. Only sources and paths are evaluated for that. */
class Expansion {
    repository;
    /** By directory. */
    stacks = new Map();
    components = new Map();
    /** For each directory, the names in it that are, or lead to, a component's directory. */
    children = new Map();
    #shared;
    #overlay;
    #catalogs = new Map();
    constructor(base, shared, overlay) {
        this.repository = new Library(base);
        this.#shared = shared;
        this.#overlay = overlay;
    }
    /** Expands the committed stack in `directory`. Past a limit it generates nothing, and has that one fault. */
    expand(directory) {
        const path = `${directory}/${config_files/* STACK_FILE */.WJ}`;
        const top = this.#open(directory, { library: this.repository, path }, undefined);
        try {
            this.#fill(top, { left: STACK_LIMITS.components });
        }
        catch (error) {
            if (!(error instanceof LimitReached))
                throw error;
            this.forget(top);
            this.stacks.set(directory, { ...top, components: [], nested: [], faults: [error.fault] });
        }
    }
    forget(top) {
        for (const { file, components } of (0,stacks_component/* withNested */.g6)(top)) {
            this.stacks.delete(file.directory);
            for (const { directory } of components)
                this.components.delete(directory);
        }
        this.children.clear();
        for (const directory of this.components.keys())
            this.#link(directory);
        this.#overlay.changed();
    }
    #open(directory, origin, parent) {
        const file = (0,stack_file/* stackFileAt */.g)(this.#shared, `${directory}/${config_files/* STACK_FILE */.WJ}`);
        const stack = { file, origin, parent, components: [], nested: [], faults: [] };
        this.stacks.set(directory, stack);
        parent?.stack.nested.push(stack);
        this.#overlay.changed();
        return stack;
    }
    #fill(stack, budget) {
        const placed = stack.file.blocks().flatMap((block) => {
            if (budget.left-- === 0) {
                const limit = STACK_LIMITS.components.toLocaleString("en-US");
                throw new LimitReached(block, `With this block, one stack file generates more than ${limit} units and stacks`);
            }
            return (0,evaluation/* collecting */.HI)(stack.faults, () => this.#place(stack, block)) ?? [];
        });
        for (const component of placed)
            (0,evaluation/* collecting */.HI)(stack.faults, () => this.#mount(component));
        this.#overlay.changed();
        for (const component of stack.components)
            (0,evaluation/* collecting */.HI)(stack.faults, () => this.#fillNested(component, budget));
    }
    /** As in Terragrunt, any stack file in a copy is generated in turn, even in that of a `unit`. */
    #fillNested(component, budget) {
        const { library, path } = component.source;
        const templates = [];
        for (const inner of library.stacksIn(path)) {
            const directory = component.directory + inner;
            if (templates.some((template) => (0,repository_paths/* isAtOrBelow */.a5)(directory, template)))
                continue;
            if (this.stacks.has(directory)) {
                const summary = `This would generate a stack over the one in ${(0,repository_paths/* fromRoot */.tc)(this.#shared.tree, directory)}`;
                throw new diagnostics/* HclError */.sG({ range: rangeOf(component, "path"), summary, fix: "Give it another path." });
            }
            if (component.chain().length > STACK_LIMITS.depth)
                throw new LimitReached(component.block, `Stacks are nested more than ${STACK_LIMITS.depth} deep here`);
            const nested = this.#open(directory, { library, path: `${path}${inner}/${config_files/* STACK_FILE */.WJ}` }, component);
            this.#fill(nested, budget);
            for (const { sourceDirectory } of nested.components)
                if (sourceDirectory)
                    templates.push(sourceDirectory);
        }
    }
    #place(stack, block) {
        const directory = stack.file.destination(block);
        const address = stack.file.text(stack.file.section(block), "source");
        const component = new stacks_component/* Component */.uA({ stack, block, directory, address, ...this.#sourceOf(stack, block, address) });
        this.#refuseCycle(component);
        const { library, path } = component.source;
        const isNoDot = stack.file.flag(block, "no_dot_terragrunt_stack");
        const { tree } = this.repository;
        if (isNoDot && !(0,repository_paths/* isAtOrBelow */.a5)((0,repository_paths/* realPath */.Ye)(tree, directory), (0,repository_paths/* realPath */.Ye)(tree, stack.file.directory))) {
            const summary = `The path of the ${block.type} "${block.name}" leaves its stack's folder through a symlink`;
            throw new diagnostics/* HclError */.sG({ range: rangeOf(component, "path"), summary, fix: "Choose another path." });
        }
        if (isNoDot || this.#overlay.skipsValidation || stack.file.flag(block, "no_validation"))
            return component;
        const expected = block.type === "unit" ? "terragrunt.hcl" : config_files/* STACK_FILE */.WJ;
        if (library.entries(path).has(expected) || (block.type === "unit" && (0,config_files/* configFileIn */.kU)(library.tree, path)))
            return component;
        throw new diagnostics/* HclError */.sG({
            range: rangeOf(component, "source"),
            summary: `The source of the ${block.type} "${block.name}" has no ${expected}`,
            fix: "Name the folder that holds it, or set no_validation = true.",
        });
    }
    #refuseCycle(component) {
        const { library, path } = component.source;
        const copied = library.stacksIn(path).map((inner) => (0,repository_paths/* realPath */.Ye)(library.tree, `${path}${inner}/${config_files/* STACK_FILE */.WJ}`));
        if (copied.length === 0)
            return;
        const origins = component.chain().map(({ stack }) => stack.origin);
        const first = origins.findIndex((origin) => origin.library === library && copied.includes((0,repository_paths/* realPath */.Ye)(library.tree, origin.path)));
        if (first === -1)
            return;
        const names = origins.slice(first).map((origin) => (0,repository_paths/* fromRoot */.tc)(origin.library.tree, origin.path));
        throw new diagnostics/* HclError */.sG({
            range: rangeOf(component, "source"),
            summary: `This stack includes itself: ${[...names, names[0]].join(" → ")}`,
            fix: "Name a source that does not lead back to it.",
        });
    }
    /**
     * A relative source in a nested stack starts where that stack is generated. If nothing is there, or with
     * `update_source_with_cas`, it starts at the stack's template.
     */
    #sourceOf(stack, block, written) {
        const { file, origin } = stack;
        const range = file.section(block).rangeOf("source");
        const [here, there] = [file.directory, (0,paths/* parentOf */.gN)(origin.path)].map((from) => (0,source_address/* parseSource */.P)(written, from));
        if (here?.kind !== "local" || there?.kind !== "local")
            return { source: this.#fetched(written, range), sourceDirectory: undefined };
        const fromTemplate = { library: origin.library, path: there.directory };
        const isRelative = here.directory !== there.directory;
        const hasTemplate = isRelative && origin.library.tree.kind(there.directory) === "directory";
        const prefersTemplate = hasTemplate && file.flag(block, "update_source_with_cas");
        const source = prefersTemplate ? undefined : this.#overlay.templateAt(here.directory);
        if (source)
            return { source, sourceDirectory: here.directory };
        if (hasTemplate)
            return { source: fromTemplate, sourceDirectory: undefined };
        const { tree } = this.repository;
        const shown = (0,paths/* pathBetween */.yV)(tree.root, here.directory);
        // A template in a submodule that could not be fetched is among the reads by this.
        file.evaluation.tree.probes.add(here.directory);
        const lack = tree.covers(here.directory) ? `there is no folder ${shown}` : `${shown} is outside the repository`;
        throw new diagnostics/* HclError */.sG({
            range,
            summary: `The source of the ${block.type} "${block.name}" is missing: ${lack}`,
            fix: "Correct the path. A relative one starts at the stack file's folder.",
        });
    }
    #fetched(address, written) {
        const answer = this.repository.tree.catalogs?.open(address);
        const shown = (0,without_credentials/* withoutCredentials */.r)(address);
        const range = answer?.kind === "found" && answer.tree.kind(answer.directory) ? written : quotable(written);
        if (answer?.kind !== "found") {
            const fix = answer?.kind === "failed" ? answer.reason : "It has not been fetched.";
            throw new diagnostics/* HclError */.sG({ range, summary: `Cannot read the catalog ${shown}`, fix });
        }
        const { tree, directory } = answer;
        if (tree.kind(directory) !== "directory")
            throw new diagnostics/* HclError */.sG({ range, summary: `There is no such folder in ${shown}`, fix: 'Correct what follows "//".' });
        const library = (0,maps/* getOrAdd */.P)(this.#catalogs, tree, () => new Library(tree, (path) => answer.addressOf(path), answer.pin));
        return { library, path: directory };
    }
    #mount(component) {
        const { directory, stack } = component;
        const other = this.components.get(directory);
        if (other) {
            const { tree } = this.#shared;
            const first = `the ${other.kind} "${other.name}" (${(0,diagnostics/* formatLocation */.j$)(other.block, tree.root)})`;
            throw new diagnostics/* HclError */.sG({
                range: rangeOf(component, "path"),
                summary: `The ${component.kind} "${component.name}" has the same path as ${first}: ${(0,repository_paths/* fromRoot */.tc)(tree, directory)}`,
                fix: "Give each a path of its own.",
            });
        }
        stack.components.push(component);
        this.components.set(directory, component);
        this.#link(directory);
    }
    #link(directory) {
        for (let at = directory; at !== this.repository.tree.root; at = (0,paths/* parentOf */.gN)(at)) {
            const names = (0,maps/* getOrAdd */.P)(this.children, (0,paths/* parentOf */.gN)(at), () => new Set());
            const name = at.slice(at.lastIndexOf("/") + 1);
            if (names.has(name))
                return;
            names.add(name);
        }
    }
}
/** An error quotes its line, and a token may be written there. */
function quotable(range) {
    const { file, start, end } = range;
    const source = (0,without_credentials/* withoutCredentials */.r)(file.text.slice(start, end));
    const text = file.text.slice(0, start) + source + file.text.slice(end);
    return { file: { ...file, text }, start, end: start + source.length };
}
function rangeOf({ stack, block }, attribute) {
    return stack.file.section(block).rangeOf(attribute);
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/reader.ts
var reader = __webpack_require__(61348);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/stacks/written-files.ts + 2 modules
var written_files = __webpack_require__(66201);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/stack-tree.ts











const PLAIN = { copies: [], showsBase: true };
const NO_LINKS = [];
const LOCK_FILE = ".terraform.lock.hcl";
/**
 * A tree as it would be once its stacks were generated. A stack is expanded when something in its folder is first
 * looked at. What lies in its `.terragrunt-stack` in the tree beneath does not show, apart from lock files.
 */
class StackTree {
    root;
    base;
    #expansion;
    /** Then no folder need be searched, or remembered. */
    #hasNoStacks;
    #folders = new Map();
    /** The directories that were searched for a stack file. */
    #searched = new Set();
    /** One look at a path asks for its folder several times, and comparing a path costs less than hashing it. */
    #lastOpened;
    #isLeftAlone = () => false;
    constructor(base, { invocation, run, skipsValidation = false } = {}) {
        this.root = base.root;
        this.base = base;
        this.#hasNoStacks = base.lacksName?.(config_files/* STACK_FILE */.WJ) ?? false;
        const parses = new parse_cache/* ParseCache */.i(this);
        const shared = {
            tree: this,
            invocation: run?.host ?? { ...host/* A_PLAN */.W, ...invocation },
            functions: table/* FUNCTIONS */.A,
            stacks: reader/* STACK_READER */.x,
            run,
            parse: (path, schema) => parses.shared(path, schema),
            readConfigs: new Map(),
            searches: new Map(),
        };
        this.#expansion = new Expansion(base, shared, {
            templateAt: (directory) => this.templateAt(directory),
            skipsValidation,
            changed: () => {
                this.#folders.clear();
                this.#lastOpened = undefined;
            },
        });
    }
    get missing() {
        return this.base.missing ?? [];
    }
    /** The stack whose file lies in `directory`, committed or generated. */
    stackAt(directory) {
        this.#open(directory);
        return this.#expansion.stacks.get(directory);
    }
    /** The committed stacks at or below `directory`. Each holds those that it generates. */
    stacksIn(directory) {
        const found = (0,config_files/* findConfigFiles */.j)(this.base, directory).stacks.flatMap((path) => this.stackAt((0,paths/* parentOf */.gN)(path)) ?? []);
        return found.filter(({ parent }) => parent === undefined);
    }
    /** The committed stacks that were expanded so far. */
    expanded() {
        return [...this.#expansion.stacks.values()].filter(({ parent }) => parent === undefined);
    }
    /** From now on these committed stack files are files like any other. */
    leaveAlone(isLeftAlone) {
        this.#isLeftAlone = isLeftAlone;
        for (const stack of this.expanded())
            if (isLeftAlone(stack.file.path))
                this.#expansion.forget(stack);
    }
    /** The innermost block whose source is copied to `directory`. */
    componentAt(directory) {
        return this.#folder(directory).copies[0]?.component;
    }
    /** What a directory is a copy of, or itself if it is real. */
    templateAt(directory) {
        const { copies, showsBase } = this.#folder(directory);
        const isReal = showsBase && this.base.kind(directory) === "directory";
        return copies[0] ?? (isReal ? { library: this.#expansion.repository, path: directory } : undefined);
    }
    generated(path) {
        if (this.#hasNoStacks)
            return undefined;
        const folder = this.#open((0,paths/* parentOf */.gN)(path));
        if (folder === PLAIN)
            return undefined;
        const name = nameOf(path);
        if (folder.alias !== undefined)
            return this.generated(`${folder.alias}/${name}`);
        const own = written_files/* WRITTEN_NAMES */.LO.has(name) ? this.#expansion.components.get((0,paths/* parentOf */.gN)(path)) : undefined;
        if (own?.writtenNames().includes(name))
            return { component: own, name, template: undefined };
        const copy = folder.copies.find(({ library, path: from }) => library.entries(from).get(name)?.kind === "file");
        return (copy && { component: copy.component, name, template: { library: copy.library, path: `${copy.path}/${name}` } });
    }
    /** The paths of the files that one block generates, without those of the blocks in it. */
    filesOf(component) {
        const { library } = component.source;
        const below = (from, to) => [...library.entries(from).values()].flatMap(({ name, kind }) => kind === "file" ? `${to}/${name}` : below(`${from}/${name}`, `${to}/${name}`));
        const written = component.writtenNames().map((name) => `${component.directory}/${name}`);
        const paths = new Set([...below(component.source.path, component.directory), ...written]);
        return [...paths].filter((path) => this.generated(path)?.component === component);
    }
    /** Whether the file that the tree beneath has at `path`, if it has one, is out of sight. */
    hides(path) {
        return this.generated(path) !== undefined || !this.#showsBase(path);
    }
    kind(path) {
        if (this.#hasNoStacks)
            return this.base.kind(path);
        const folder = this.#open((0,paths/* parentOf */.gN)(path));
        const { children, stacks } = this.#expansion;
        if (stacks.size === 0)
            return this.base.kind(path);
        const name = nameOf(path);
        if (folder.alias !== undefined)
            return this.kind(`${folder.alias}/${name}`);
        if (children.get((0,paths/* parentOf */.gN)(path))?.has(name))
            return "directory";
        if (this.generated(path))
            return "file";
        if (folder.copies.some(({ library, path: from }) => library.entries(from).has(name)))
            return "directory";
        return this.#showsBase(path) ? this.base.kind(path) : undefined;
    }
    read(path) {
        const file = this.generated(path);
        if (file === undefined)
            return this.#showsBase(path) ? this.base.read(path) : undefined;
        const { component, name, template } = file;
        if (template === undefined)
            return external_node_buffer_.Buffer.from((0,written_files/* textOf */.b6)(component.written(name)));
        return relocated(file) ?? template.library.tree.read(template.path);
    }
    mayHold(path, texts) {
        return this.hides(path) || (this.base.mayHold?.(path, texts) ?? true);
    }
    parsedAt(path, schema) {
        const file = this.generated(path);
        if (file?.template === undefined)
            return file?.component.written(file.name).parsed;
        const [{ library, path: from }, text] = [file.template, relocated(file)];
        return text ? (0,parse_config/* parseConfig */.o)(from, text, schema) : library.parse(from, schema);
    }
    list(directory) {
        const folder = this.#open(directory);
        const { children, stacks, components } = this.#expansion;
        if (folder.alias !== undefined)
            return this.list(folder.alias);
        if (folder === PLAIN && !children.has(directory) && !stacks.has(directory))
            return this.base.list(directory);
        if (this.kind(directory) !== "directory")
            return undefined;
        const entries = new Map();
        for (const entry of this.base.list(directory) ?? []) {
            if (this.#showsBase(`${directory}/${entry.name}`))
                entries.set(entry.name, entry);
        }
        for (const { library, path } of folder.copies.toReversed()) {
            for (const [name, entry] of library.entries(path))
                entries.set(name, entry);
        }
        for (const name of components.get(directory)?.writtenNames() ?? [])
            entries.set(name, { name, kind: "file" });
        for (const name of children.get(directory) ?? [])
            entries.set(name, { name, kind: "directory" });
        return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    }
    links(path) {
        return this.#isReal(path) ? this.base.links(path) : NO_LINKS;
    }
    covers(path) {
        return !this.#isReal(path) || this.base.covers(path);
    }
    #isReal(path) {
        if (this.#hasNoStacks)
            return true;
        const folder = this.#open((0,paths/* parentOf */.gN)(path));
        if (folder === PLAIN && this.#expansion.stacks.size === 0)
            return true;
        return folder.alias !== undefined || !this.hides(path);
    }
    #showsBase(path) {
        if (this.#hasNoStacks)
            return true;
        const directory = (0,paths/* parentOf */.gN)(path);
        const folder = this.#open(directory);
        if (this.#expansion.stacks.size === 0)
            return true;
        const name = nameOf(path);
        if (folder.alias !== undefined)
            return this.#showsBase(`${folder.alias}/${name}`);
        if (!folder.showsBase)
            return name === LOCK_FILE && folder.copies.length > 0;
        if (name === config_files/* STACK_DIRECTORY */.tX)
            return !this.#expansion.stacks.has(directory);
        // A no-dot folder holds the user's own files too, but not what an earlier generation wrote.
        if (!written_files/* WRITTEN_NAMES */.LO.has(name) || !this.#expansion.components.has(directory))
            return true;
        const bytes = this.base.read(path);
        return bytes === undefined || !(0,written_files/* wasGenerated */.RT)(bytes);
    }
    /** A folder whose entries can be told, since its own stack is expanded too. */
    #open(directory) {
        if (this.#hasNoStacks)
            return PLAIN;
        if (directory === this.#lastOpened?.directory)
            return this.#lastOpened.folder;
        if (!this.#searched.has(directory)) {
            // The stacks above come first: one of them may generate this folder.
            const { showsBase, alias } = this.#folder(directory);
            const isNew = !this.#searched.has(directory);
            this.#searched.add(directory);
            const file = `${directory}/${config_files/* STACK_FILE */.WJ}`;
            const mayHold = isNew && showsBase && alias === undefined && (0,repository_paths/* isAtOrBelow */.a5)(directory, this.root);
            if (mayHold && this.base.kind(file) === "file" && !this.generated(file) && !this.#isLeftAlone(file))
                this.#expansion.expand(directory);
        }
        const folder = this.#folder(directory);
        this.#lastOpened = { directory, folder };
        return folder;
    }
    #folder(directory) {
        if (this.#hasNoStacks)
            return PLAIN;
        let folder = this.#folders.get(directory);
        if (folder === undefined) {
            folder = this.#compose(directory);
            this.#folders.set(directory, folder);
        }
        return folder;
    }
    #compose(directory) {
        if (!(0,repository_paths/* isAtOrBelow */.a5)(directory, this.root))
            return PLAIN;
        const [above, name] = [(0,paths/* parentOf */.gN)(directory), nameOf(directory)];
        const parent = directory === this.root ? PLAIN : this.#open(above);
        if (parent.alias !== undefined)
            return { ...PLAIN, alias: `${parent.alias}/${name}` };
        const component = this.#expansion.components.get(directory);
        const copies = component ? [{ ...component.source, component }] : [];
        for (const copy of parent.copies) {
            if (copy.library.entries(copy.path).get(name)?.kind === "directory")
                copies.push({ ...copy, path: `${copy.path}/${name}` });
        }
        const showsBase = parent.showsBase && !(name === config_files/* STACK_DIRECTORY */.tX && this.#expansion.stacks.has(above));
        if (copies.length > 0 || !showsBase)
            return { copies, showsBase };
        const alias = this.base.links(directory).at(-1);
        return alias !== undefined && this.base.links(alias).length === 0 ? { ...PLAIN, alias } : PLAIN;
    }
}
function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}
function relocated({ component: { source, directory }, template }) {
    return template?.path === `${source.path}/terragrunt.hcl`
        ? source.library.relocated(source.path, directory)
        : undefined;
}


/***/ }),

/***/ 66201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LO: () => (/* binding */ WRITTEN_NAMES),
  pO: () => (/* binding */ autoincludeName),
  b6: () => (/* binding */ textOf),
  RT: () => (/* binding */ wasGenerated),
  Iy: () => (/* binding */ writtenFile)
});

// EXTERNAL MODULE: ./packages/core/src/hcl/diagnostics.ts
var diagnostics = __webpack_require__(66884);
// EXTERNAL MODULE: ./packages/core/src/hcl/values.ts
var hcl_values = __webpack_require__(28084);
// EXTERNAL MODULE: ./packages/core/src/hcl/write.ts
var hcl_write = __webpack_require__(99091);
;// CONCATENATED MODULE: ./packages/core/src/hcl/write-syntax.ts

/** Text that parses to a body with the same meaning. Comments and layout are not kept. */
function writeBody({ attributes, blocks }, spell, indent = "") {
    const lines = Array.from(attributes.values(), ({ name, expression }) => `${indent}${name} = ${writeExpression(expression, spell, indent)}\n`);
    for (const { type, labels, body } of blocks) {
        const header = [type, ...labels.map(hcl_write/* quoteHcl */.YU)].join(" ");
        lines.push(`${indent}${header} {\n${writeBody(body, spell, `${indent}  `)}${indent}}\n`);
    }
    return lines.join("");
}
function writeExpression(node, spell, indent) {
    const write = (inner) => writeExpression(inner, spell, indent);
    const target = (inner) => inner.kind === "literal" || inner.kind === "splat" ? `(${write(inner)})` : write(inner);
    switch (node.kind) {
        case "literal":
            return (0,hcl_write/* writeHcl */.Fx)(spell(node.value), indent);
        case "variable":
            return node.name;
        case "element":
            return "";
        case "attribute":
            return `${target(node.target)}.${node.name}`;
        case "index":
            return `${target(node.target)}[${write(node.key)}]`;
        case "splat":
            return `${target(node.target)}[*]${write(node.each)}`;
        case "call":
            return `${node.name}(${node.args.map(write).join(", ")}${node.expand ? "..." : ""})`;
        case "unary":
            return `(${node.operator}${write(node.operand)})`;
        case "binary":
            return `(${write(node.left)} ${node.operator} ${write(node.right)})`;
        case "conditional":
            return `(${write(node.condition)} ? ${write(node.whenTrue)} : ${write(node.whenFalse)})`;
        case "tuple":
            return `[${node.items.map(write).join(", ")}]`;
        case "object": {
            const items = node.items.map(({ key, value }) => {
                const name = key.kind === "literal" ? write(key) : `(${write(key)})`;
                return `${indent}  ${name} = ${writeExpression(value, spell, `${indent}  `)}\n`;
            });
            return `{\n${items.join("")}${indent}}`;
        }
        case "for":
            return writeLoop(node, write);
        case "template": {
            const parts = node.parts.map((part) => part.kind === "literal" && typeof part.value === "string" && !/[$%]/.test(part.value)
                ? (0,hcl_write/* quoteHcl */.YU)(part.value).slice(1, -1)
                : `\${${write(part)}}`);
            // One interpolation alone would keep its value's type.
            return `"${parts.join("")}${parts.filter((part) => part !== "").length === 1 ? `\${""}` : ""}"`;
        }
        case "join":
            return `join("", ${write(node.loop)})`;
    }
}
function writeLoop(node, write) {
    const names = node.keyName === undefined ? node.valueName : `${node.keyName}, ${node.valueName}`;
    const header = `for ${names} in ${write(node.collection)} : `;
    const result = `${write(node.value)}${node.group ? " ..." : ""}${node.filter ? ` if ${write(node.filter)}` : ""}`;
    return node.key ? `{${header}${write(node.key)} => ${result}}` : `[${header}${result}]`;
}

// EXTERNAL MODULE: ./packages/core/src/terragrunt/eval/section.ts
var eval_section = __webpack_require__(5231);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/config-files.ts
var config_files = __webpack_require__(22525);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/parse-config.ts
var parse_config = __webpack_require__(48505);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/schema.ts
var schema = __webpack_require__(50410);
// EXTERNAL MODULE: ./packages/core/src/terragrunt/parse/stack-schema.ts
var stack_schema = __webpack_require__(35817);
// EXTERNAL MODULE: ./packages/core/src/hcl/ast.ts
var ast = __webpack_require__(27948);
// EXTERNAL MODULE: ./packages/core/src/hcl/evaluate.ts + 2 modules
var evaluate = __webpack_require__(66442);
// EXTERNAL MODULE: ./packages/core/src/text/paths.ts
var paths = __webpack_require__(56174);
;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/fold-autoinclude.ts






/**
 * An `autoinclude` block as the file that it becomes in `directory`. All but `dependency.*` is evaluated now, in the
 * stack file's scope. As in Terragrunt, a call that fails here is left for the unit, where it may work.
 */
function foldAutoinclude(written, kind, directory, scope) {
    let gap;
    const deferred = { names: kind === "unit" ? ["dependency"] : [], inCall: false };
    const fold = (node, outer) => {
        if (node.kind === "literal")
            return node;
        if (!hasElement(node) && !(0,ast/* referencesOf */.CL)(node).some(({ path }) => outer.names.includes(path[0]))) {
            const value = (0,diagnostics/* attempt */.CD)(() => (0,evaluate/* evaluate */._3)(node, scope));
            if (!(value instanceof diagnostics/* HclError */.sG)) {
                gap ??= (0,hcl_values/* findUnknown */.IX)(value);
                return { kind: "literal", file: node.file, start: node.start, end: node.end, value: (0,eval_section/* untyped */.yz)(value) };
            }
            if ((0,ast/* staticPath */.cl)(node) && !outer.inCall)
                throw value;
        }
        if (node.kind === "conditional") {
            const condition = fold(node.condition, outer);
            if (condition.kind === "literal" && typeof condition.value === "boolean")
                return fold(condition.value ? node.whenTrue : node.whenFalse, outer);
        }
        const inner = { names: outer.names, inCall: outer.inCall || node.kind === "call" };
        if (node.kind !== "for")
            return (0,ast/* withChildren */.OF)(node, (child) => fold(child, inner));
        const inLoop = { ...inner, names: [...inner.names, node.keyName, node.valueName] };
        return (0,ast/* withChildren */.OF)(node, (child) => fold(child, child === node.collection ? inner : inLoop));
    };
    const foldBody = (body, parent) => {
        const attributes = Array.from(body.attributes, ([name, attribute]) => {
            let expression = fold(attribute.expression, deferred);
            if (parent?.type === "dependency" && name === "config_path")
                expression = relative(expression, directory);
            return [name, { ...attribute, expression }];
        });
        const blocks = body.blocks.map((block) => {
            refuseMisplaced(block, parent === undefined, kind);
            return { ...block, body: foldBody(block.body, block) };
        });
        return { ...body, attributes: new Map(attributes), blocks };
    };
    const body = foldBody(written);
    return { body, gap };
}
/** The steps after a splat start from an element that only the splat can give. */
function hasElement(node) {
    return node.kind === "element" || ("target" in node && hasElement(node.target));
}
function relative(node, directory) {
    if (node.kind !== "literal" || typeof node.value !== "string" || !node.value.startsWith("/"))
        return node;
    return { ...node, value: (0,paths/* pathBetween */.yV)(directory, (0,paths/* resolveFrom */.dx)(directory, node.value)) };
}
function refuseMisplaced(block, isTop, kind) {
    const refuse = (summary, fix) => {
        throw new diagnostics/* HclError */.sG({ range: block, summary, fix });
    };
    if (block.type === "autoinclude")
        refuse("An autoinclude cannot hold another", "Move it into the nested stack's file.");
    if (isTop && block.type === "locals")
        refuse("An autoinclude cannot have locals", "Move them to the stack's locals.");
    if (isTop && block.type === "dependency" && kind === "stack")
        refuse("A stack's autoinclude cannot have a dependency", "Put it in the autoinclude of the unit that needs it.");
}

;// CONCATENATED MODULE: ./packages/core/src/terragrunt/stacks/written-files.ts










const WRITTEN_NAMES = new Set([config_files/* VALUES_FILE */.Yc, config_files/* AUTOINCLUDE_FILE */.ZQ, config_files/* STACK_AUTOINCLUDE_FILE */.wt]);
const HEADER = "# Generated by tfpr from terragrunt.stack.hcl. Edit that file, not this one.\n";
/** Fits Terragrunt's first lines too. */
const ANY_HEADER = /^# (auto-)?generated by .*(terragrunt\.stack\.hcl|autoinclude)/i;
const EMPTY = (0,parse_config/* parseConfig */.o)(config_files/* VALUES_FILE */.Yc, "");
function wasGenerated(bytes) {
    return ANY_HEADER.test(new TextDecoder().decode(bytes.subarray(0, 200)));
}
function autoincludeName({ type }) {
    return type === "unit" ? config_files/* AUTOINCLUDE_FILE */.ZQ : config_files/* STACK_AUTOINCLUDE_FILE */.wt;
}
/** A fault is held in the result, where whoever reads the file meets it. */
function writtenFile(name, file, block) {
    const { assumptions } = file.evaluation;
    const before = assumptions.uses;
    const result = (0,diagnostics/* orError */.M)(() => (name === config_files/* VALUES_FILE */.Yc ? valuesFile(file, block) : autoincludeFile(file, block)));
    if (result instanceof diagnostics/* HclError */.sG)
        return { parsed: { ...EMPTY, faults: [result], hasSyntaxError: true }, gap: undefined };
    return assumptions.uses === before ? result : { ...result, parsed: { ...result.parsed, isAssumed: true } };
}
function valuesFile(file, block) {
    const section = file.section(block);
    // Written out and read back, a set or a map is a tuple or an object.
    const values = (0,eval_section/* untyped */.yz)(section.value("values") ?? (0,hcl_values/* object */.Ik)([]));
    for (const name of (0,eval_section/* entriesOf */.Mc)(values).keys()) {
        if ((0,hcl_write/* isIdentifier */._5)(name))
            continue;
        const fix = "Use letters, digits, _ and -, or put it in a map one level down.";
        throw new diagnostics/* HclError */.sG({ range: section.rangeOf("values"), summary: `A value cannot be named "${name}"`, fix });
    }
    return { parsed: { ...EMPTY, values }, gap: (0,hcl_values/* findUnknown */.IX)(values) };
}
function autoincludeFile(file, block) {
    const written = block.body.blocks.find(({ type }) => type === "autoinclude")?.body ?? EMPTY.body;
    const { body, gap } = foldAutoinclude(written, block.type, file.destination(block), file.scopeIn());
    return { parsed: (0,parse_config/* checkShape */.e)(body, block.type === "unit" ? schema/* FILE */.PW : stack_schema/* STACK */.L), gap };
}
function textOf({ parsed: { values, body } }) {
    if (values === undefined)
        return HEADER + writeBody(body, withoutGaps);
    const known = withoutGaps(values);
    return HEADER + ((0,hcl_values/* isMapping */.pi)(known) ? (0,hcl_write/* writeAttributes */.vJ)((0,hcl_values/* sortedEntries */.CA)(known)) : "");
}
/** Only discovery has gaps, and it never puts the text on disk. */
function withoutGaps(value) {
    if ((0,hcl_values/* isKnown */.qE)(value))
        return value;
    if ((0,hcl_values/* isUnknown */.t8)(value))
        return `${value.prefix}(not known yet)`;
    if ((0,hcl_values/* isSequence */.wZ)(value))
        return (0,hcl_values/* tuple */.PV)(value.items.map(withoutGaps));
    return (0,hcl_values/* object */.Ik)(Array.from((0,eval_section/* entriesOf */.Mc)(value), ([name, item]) => [name, withoutGaps(item)]));
}


/***/ })

};
