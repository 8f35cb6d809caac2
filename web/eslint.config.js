import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["script/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["bundle.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
