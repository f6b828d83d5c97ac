import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'max-len': ['error', 125],
    },
  },
  // The page's scripts are joined into one, and so share their names.
  {
    files: ['resources/web/*.js'],
    languageOptions: { sourceType: 'script', globals: globals.browser },
  },
  { files: ['resources/{engines,module}/*.js'], languageOptions: { globals: globals.browser } },
  // Tests run in node, and hand functions to the browser.
  {
    files: ['tests/**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
