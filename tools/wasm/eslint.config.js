// ESLint's recommended rules. Only the files that run in Node alone may use its globals.
import js from '@eslint/js';
import globals from 'globals';

export default [
    { ignores: ['src/runtime.js'] },
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: { 'eqeqeq': 'error', 'no-var': 'error', 'prefer-const': 'error', 'max-len': ['error', 120] },
    },
    { files: ['test/in_*.js', 'test/same_bytes.js'], languageOptions: { globals: globals.node } },
];
