/** Each package's folders, highest first. A folder imports only those after it. */
const LAYERS = {
  "packages/core/src": [
    "library",
    "make",
    "learn",
    "progress",
    "games",
    "print",
    "engine",
    "lists",
    "atlas",
    "text",
    "locales",
    "services",
  ],
  "apps/tui/src": ["cli", "learn", "games", "line", "screens", "terminal", "platform"],
  "apps/web/src": ["site", "handout", "games", "element", "platform"],
};

const EFFECT_INDEX = {
  regex: "^effect$",
  message: "Import from effect/Effect and its siblings: the index more than doubles a bundle.",
};
const PLATFORM = { regex: "^(node:|lit|blessed)", message: "Core knows no platform. Add a service." };
const BLESSED = { regex: "^blessed", message: "Only terminal/ knows blessed." };
const OTHER_GAME = { regex: "^(\\.\\./)+(hangman|salad)/", message: "The games never import each other." };

/** @type {(...patterns: object[]) => object} */
const forbidding = (...patterns) => ({ "no-restricted-imports": ["error", { patterns: [EFFECT_INDEX, ...patterns] }] });

const layering = Object.entries(LAYERS).flatMap(([root, folders]) =>
  folders.map((folder, index) => ({
    files: [`${root}/${folder}/**`],
    rules: forbidding(
      {
        regex: `^(\\.\\./)+(${folders.slice(0, index).join("|")})/`,
        message: "Imports run one way: see docs/developing.md.",
      },
      ...(root.startsWith("packages") ? [PLATFORM] : folder === "terminal" ? [] : [BLESSED]),
      ...(folder === "games" ? [OTHER_GAME] : []),
    ),
  })),
);

export default {
  plugins: ["typescript", "unicorn", "oxc", "import", "vitest"],
  categories: { correctness: "error" },
  rules: {
    eqeqeq: "error",
    "prefer-const": "error",
    "import/no-cycle": ["error", { ignoreTypes: false }],
    "typescript/no-explicit-any": "error",
    "typescript/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
    // A class that is imported only as a type would still be bundled.
    "typescript/consistent-type-imports": [
      "error",
      { disallowTypeAnnotations: false, fixStyle: "inline-type-imports" },
    ],
    "typescript/no-import-type-side-effects": "error",
    "vitest/expect-expect": ["error", { assertFunctionNames: ["expect", "shows"] }],
    "vitest/no-disabled-tests": "error",
    "vitest/no-focused-tests": "error",
    ...forbidding(),
  },
  overrides: [
    ...layering,
    {
      files: ["packages/core/src/**"],
      rules: {
        "no-restricted-properties": [
          "error",
          { object: "Math", property: "random" },
          { object: "Date", property: "now" },
          { property: "toLowerCase", message: "Use text/letters.ts." },
          { property: "toUpperCase", message: "Use text/letters.ts." },
        ],
        "no-restricted-globals": [
          "error",
          "fetch",
          "self",
          "navigator",
          "location",
          "indexedDB",
          "crypto",
          "performance",
          "console",
        ],
      },
    },
    {
      files: ["packages/core/src/services/rng.ts", "packages/core/src/text/letters.ts"],
      rules: { "no-restricted-properties": "off" },
    },
    {
      files: ["**/*.test.ts", "**/*.browsers.ts", "**/testing/**", "**/*.mjs"],
      rules: {
        ...forbidding(),
        "no-restricted-properties": "off",
        "no-restricted-globals": "off",
        "typescript/explicit-function-return-type": "off",
        "typescript/restrict-template-expressions": "off",
      },
    },
  ],
};
