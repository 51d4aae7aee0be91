// Run from the project's root, to which the paths below are relative.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/service/web/**", "tests/service/browser/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["src/commands/**", "tests/**"], languageOptions: { globals: globals.node } },
];
