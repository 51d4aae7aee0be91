// Starts the source that the first argument names as a CommonJS module, as a judge does, whatever a
// package.json in a folder above it says.
"use strict";
const { readFileSync } = require("node:fs");

// Node has long had these members, and its types leave them out.
const Module = /** @type {any} */ (require("node:module"));

/** @type {(module: any, path: string) => void} */
Module._extensions[".js"] = (module, path) => module._compile(readFileSync(path, "utf8"), path);
process.argv.splice(1, 1);
Module._load(process.argv[1], null, true);
