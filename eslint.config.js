import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  { files: ["*.js", "e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["web/worker.js"], languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
  { files: ["web/service-worker.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly", FILES: "readonly" } } },
];
