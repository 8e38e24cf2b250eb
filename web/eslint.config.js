import js from "@eslint/js";
import jsdoc from "eslint-plugin-jsdoc";
import typescript from "typescript-eslint";

/** These parse text as markup, and what users type must stay text. */
const MARKUP_PROPERTIES = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["eslint.config.js"] },
  js.configs.recommended,
  // Among these, the `no-unsafe-*` rules refuse values of the type `any`, which
  // libraries hand out and `tsc` lets pass.
  ...typescript.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { jsdoc },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "jsdoc/reject-any-type": "error",
      "jsdoc/reject-function-type": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_PROPERTIES.map((property) => ({ property })),
      ],
      "no-sequences": ["error", { allowInParentheses: false }],
      // `tsc` knows the globals.
      "no-undef": "off",
      "prefer-const": "error",
    },
  },
];
