// Evaluation is synchronous, so import() cannot defer these. A require() inside a function can, and still bundles.
// Together they cost more start-up time than discovering a small estate does.
exports.loadBcrypt = () => require("bcryptjs");
exports.loadCrypto = () => require("node:crypto");
exports.loadCsv = () => require("csv-parse/sync");
exports.loadIpAddresses = () => require("ipaddr.js");
exports.loadRegex = () => require("re2js");
exports.loadYaml = () => require("yaml");
exports.loadZlib = () => require("node:zlib");
