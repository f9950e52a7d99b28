import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/bundle/'] },
  js.configs.recommended,
  { files: ['extension/**/*.js'], languageOptions: { globals: { ...globals.browser, ...globals.webextensions } } },
  { files: ['native/internal/page/inject/js/*.js', 'native/internal/storage/js/*.js', 'native/internal/export/*.js'], ignores: ['**/*.test.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.test.js', 'packaging/**/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
];
