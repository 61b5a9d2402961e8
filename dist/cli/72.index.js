export const id = 72;
export const ids = [72,7691];
export const modules = {

/***/ 97691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Dc: () => (/* binding */ flagsIn),
/* harmony export */   J0: () => (/* binding */ varFileOf),
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   NM: () => (/* binding */ setsVariables),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   rt: () => (/* binding */ printsData),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* unused harmony export nameOf */
const HAS_SUBCOMMANDS = new Set(["state", "workspace", "providers", "metadata"]);
const TAKES_VALUE = /^--?(var|var-file|target|exclude|target-file|exclude-file|replace|out|state|state-out|backup|lock-timeout|parallelism|backend-config|from-module|plugin-dir|lockfile|config|generate-config-out|platform|filter|test-directory|id|type|plan|fs-mirror|net-mirror|json-into|invoke|deprecation)$/;
function parseCommand(args) {
    const count = HAS_SUBCOMMANDS.has(args[0] ?? "") && args[1]?.startsWith("-") === false ? 2 : 1;
    return { words: args.slice(0, count), ...splitFlags(args.slice(count)) };
}
function splitFlags(args) {
    const flags = [];
    const operands = [];
    const rest = [...args];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        if (/^-./.test(word))
            flags.push([word.replace(/^--(?=.)/, "-"), ...rest.splice(0, TAKES_VALUE.test(word) ? 1 : 0)]);
        else
            operands.push(word);
    }
    return { flags, operands };
}
/** Each flag with its value, if that is a word of its own. */
function flagsIn(args) {
    return splitFlags(args).flags.map((flag) => [...flag]);
}
/** Such as `var-file`. */
function nameOf([word = ""]) {
    return word.slice(1).replace(/=.*/s, "");
}
function setsVariables(flag) {
    return nameOf(flag) === "var" || nameOf(flag) === "var-file";
}
/** The file that a flag names, if it is `-var-file`. */
function varFileOf(flag) {
    return flagValue(flag, "var-file");
}
/** Whether a boolean flag, such as `destroy`, is given and on. */
function hasFlag(args, name) {
    return args.some((word) => word.replace(/^--/, "-").replace(/=(1|t|true)$/i, "") === `-${name}`);
}
/** The last value of a flag such as `out`. */
function flagValue(args, name) {
    const flag = splitFlags(args).flags.findLast(([word]) => word?.split("=")[0] === `-${name}`);
    return flag && (flag[1] ?? flag[0]?.slice(name.length + 2));
}
function destroys(args) {
    return args[0] === "destroy" || hasFlag(args, "destroy");
}
/** Whether standard output is meant for a script. */
function printsData(args) {
    return (["output", "state", "version", "console", "graph"].includes(args[0] ?? "") ||
        hasFlag(args, "json") ||
        hasFlag(args, "help"));
}
/** The tool wants flags before operands, and lets a later flag win. A saved plan already holds its variables. */
function withArguments(args, added) {
    const given = parseCommand(args);
    const extra = splitFlags(added);
    const savedPlan = given.words[0] === "apply" && given.operands.length > 0;
    const flags = extra.flags.filter((flag) => !(savedPlan && setsVariables(flag)));
    return [
        ...given.words,
        ...flags.flat(),
        ...given.flags.flat(),
        ...(savedPlan ? [] : extra.operands),
        ...given.operands,
    ];
}


/***/ })

};
