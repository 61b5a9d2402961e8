export const id = 3699;
export const ids = [3699];
export const modules = {

/***/ 33699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sopsSecrets: () => (/* binding */ sopsSecrets)
/* harmony export */ });
/* unused harmony export isSopsFile */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88009);
/* harmony import */ var _json_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9175);


const CIPHERTEXT = "ENC[AES256_GCM,";
function isSopsFile(text) {
    return text.includes(CIPHERTEXT);
}
/** The values that sops had encrypted in a file. Those that it left readable, as under `_unencrypted`, are no secrets. */
function sopsSecrets(path, encrypted, decrypted) {
    if (/\.(json|ya?ml)$/.test(path))
        return encryptedIn(documentsIn(decrypted), documentsIn(encrypted));
    const readable = new Set(encrypted.split("\n").map(valueInLine));
    const values = decrypted.split("\n").flatMap((line) => valueInLine(line) ?? []);
    // sops takes any other kind of file as one value.
    return /\.(env|ini)$/.test(path) ? values.filter((value) => !readable.has(value)) : [decrypted, ...values];
}
function documentsIn(text) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseAllDocuments)(text, { schema: "failsafe", logLevel: "silent" }).map((document) => document.toJS());
}
function encryptedIn(plain, stored) {
    if (!(0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isContainer */ .u_)(plain) || !(0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isContainer */ .u_)(stored))
        return plain === stored ? [] : (0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarsIn */ .PX)(plain);
    return (0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(plain).flatMap((key) => encryptedIn((0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(plain, key), (0,_json_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(stored, key)));
}
/** From `NAME=value`, `name = "value"` or `name: value`. */
function valueInLine(line) {
    return /^\s*(?:export\s+)?[\w.-]+\s*[=:]\s*(["']?)(.+)\1$/.exec(line.trimEnd())?.[2];
}


/***/ })

};
