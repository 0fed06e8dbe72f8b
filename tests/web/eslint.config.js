// `npm run lint` runs ESLint from the project's root, so the paths here start there.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

/** Files that are older than the lint. Add none: a new file is linted. */
const UNLINTED = [
  "tests/web/browser.js",
  "tests/web/footprint.js",
  "tests/web/site.test.js",
  "tests/web/voting.test.js",
  "web/host.js",
  "web/service-worker.js",
  "web/start.js",
  "web/storage.js",
  "web/thinking.js",
  "web/worker.js",
];

const NODE = "{tests,scripts}/**";
const WORKER = "{web,assets}/**/*worker.{js,mjs}";
const SERVICE_WORKER = "{web,assets}/**/*service-worker.{js,mjs}";

export default defineConfig(
  globalIgnores(["dist/", "target/", ...UNLINTED]),
  js.configs.recommended,
  { ignores: [NODE, WORKER], languageOptions: { globals: globals.browser } },
  { files: [WORKER], ignores: [SERVICE_WORKER], languageOptions: { globals: globals.worker } },
  { files: [SERVICE_WORKER], languageOptions: { globals: globals.serviceworker } },
  // A class brings old phones, so the light pages keep to the syntax of Safari 13.1.
  { files: ["assets/phone/*.js"], languageOptions: { ecmaVersion: 2020 } },
  { files: ["assets/phone/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: [NODE],
    // A test sends functions to the page, and they reach it through these two.
    languageOptions: { globals: { ...globals.nodeBuiltin, window: "readonly", document: "readonly" } },
  },
);
