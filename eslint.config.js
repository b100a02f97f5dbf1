/** Holds the pages to the oldest browsers that they support. Biome checks everything else. */

import { readFileSync } from "node:fs";
import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

const STATIC = "wordgames/web/static";
const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));

// The pages look for each of these before they use it.
const CHECKED_FIRST = [
  "Intl.supportedValuesOf",
  "document.exitFullscreen",
  "document.fullscreenElement",
  "document.fullscreenEnabled",
];

// The compat rule knows no types, so it misses an element's methods. It misses static ones too.
const NEW_MEMBERS = `AbortSignal.any AbortSignal.timeout Response.json URL.canParse URL.parse
  checkVisibility inert randomUUID requestSubmit roundRect showPicker showPopover
  startViewTransition togglePopover`
  .split(/\s+/)
  .map((name) => {
    const [property, object] = name.split(".").reverse();
    return { ...(object && { object }), property, message: "Safari 15.0 lacks it." };
  });

// A page that goes without any of these is only plainer, or has a prefixed or scripted stand-in.
const HARMLESS = {
  allowAtRules: ["page"],
  allowMediaConditions: ["forced-colors"],
  allowProperties: `accent-color appearance color-scheme forced-color-adjust mask-image outline
    overscroll-behavior paint-order print-color-adjust resize scrollbar-color scrollbar-gutter
    scrollbar-width text-wrap user-select`.split(/\s+/),
  allowPropertyValues: {
    "align-content": ["start", "end"],
    "align-self": ["start", "end"],
    "overflow-wrap": ["anywhere"],
  },
  allowSelectors: ["backdrop", "focus-visible", "selection"],
};

// The baseline rule does not look for units inside calc(), or in a custom property.
const NEW_UNITS = "(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|r?lh)";
const newUnit = {
  selector: `:matches(Dimension[unit=/^${NEW_UNITS}$/], Raw[value=/\\d${NEW_UNITS}\\b/]):not(Atrule[name="supports"] *)`,
  message: "Safari 15 lacks this unit. Use it inside @supports, after a fallback.",
};

export default [
  {
    // The language: ES2021, and the parts of ES2022 that Safari 15.0 has.
    files: [`${STATIC}/**/*.js`],
    plugins: { compat, "es-x": esx },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    settings: { browsers: browserslist, lintAllEsApis: true, polyfills: CHECKED_FIRST },
    rules: {
      ...esx.configs["flat/restrict-to-es2021"].rules,
      ...esx.configs["flat/restrict-to-es2021-intl-api"].rules,
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      "es-x/no-class-static-fields": "off",
      "es-x/no-top-level-await": "off",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // js/common/fallbacks.js supplies this.
      "es-x/no-array-prototype-at": "off",
      "es-x/no-intl-supportedvaluesof": "off",
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...NEW_MEMBERS],
    },
  },
  {
    // This one tells older browsers that they are too old, so any of them must be able to read it.
    files: [`${STATIC}/js/too-old.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
  {
    // What every browser had by the end of 2021, which is the year of Safari 15.
    files: [`${STATIC}/**/*.css`],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": ["error", { available: 2021, ...HARMLESS }],
      "no-restricted-syntax": ["error", newUnit],
    },
  },
];
