import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const PURE = ["rules", "forecast", "stat-blocks", "migration"];

/** What each folder of src may import, besides itself. */
const LAYERS = {
  ui: ["play", "models", ...PURE],
  play: ["models", ...PURE],
  models: ["rules"],
  forecast: ["rules"],
  "stat-blocks": ["rules"],
  migration: ["rules"],
  rules: [],
};

function forbid(files, names, message) {
  const patterns = [{ regex: `^(\\.\\.?/)+(${names.join("|")})(/|$)`, message }];
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

function layer([folder, allowed]) {
  const others = Object.keys(LAYERS).filter((name) => name !== folder && !allowed.includes(name));
  const message = `src/${folder} imports only from: ${[folder, ...allowed].join(", ")}.`;
  return forbid(`src/${folder}/**`, [...others, "tools"], message);
}

export default defineConfig(
  globalIgnores(["dist", "build", "release", "test-results"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types are configured by merging into their interfaces and namespaces.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  forbid("src/**", ["tools"], "Shipped code never imports the tools."),
  Object.entries(LAYERS).map(layer),
  forbid("tools/preview/**", ["src"], "The preview knows the system only as Foundry does: through dist."),
  {
    files: ["src/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "randomUUID", message: "Players on plain HTTP do not have it." },
      ],
    },
  },
  {
    // With only the language's own globals known, Foundry and the DOM are undefined here.
    files: PURE.map((folder) => `src/${folder}/**`),
    languageOptions: { parserOptions: { lib: ["esnext"] } },
    rules: {
      "no-undef": "error",
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take dice as an argument." },
      ],
    },
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
