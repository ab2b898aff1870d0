import js from "@eslint/js";
import globals from "globals";

// Run from the project's root, so that it covers assets/ too.
export default [
  { ignores: ["**/node_modules", "e2e/test-results"] },
  js.configs.recommended,
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["assets/**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
];
