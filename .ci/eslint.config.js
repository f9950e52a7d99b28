import js from '@eslint/js';
import globals from 'globals';

const PAGE_SCRIPTS = 'native/internal/page/inject/js';

/**
 * Refuses the imports whose path matches, and those whose path is only known when they run.
 * @param {string} regex
 * @param {string} message
 */
const refuseImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
  'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: 'A page script is bundled, so it imports statically.' }],
});

export default [
  { ignores: ['**/bundle/'] },
  js.configs.recommended,
  { files: ['extension/**/*.js'], languageOptions: { globals: { ...globals.browser, ...globals.webextensions } } },
  { files: [`${PAGE_SCRIPTS}/**/*.js`, 'native/internal/storage/js/*.js', 'native/internal/export/*.js', 'native/e2e/testdata/*.js'], ignores: ['**/*.test.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.test.js', 'packaging/**/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: [`${PAGE_SCRIPTS}/**/*.js`],
    ignores: ['**/*.test.js'],
    rules: refuseImports('(^|/)probe/', "The probe runs in the page's own world. Ask it through dom/facts.js."),
  },
  {
    files: [`${PAGE_SCRIPTS}/probe/**/*.js`],
    ignores: ['**/*.test.js'],
    rules: refuseImports(String.raw`^(?!\./[\w-]+\.js$)`, 'The probe imports only from its own folder. Other scripts call built-ins that a page can replace.'),
  },
];
