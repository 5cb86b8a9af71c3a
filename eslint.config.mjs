// scripts/lint runs this for every JavaScript file. The style is GNOME's.
import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {
        languageOptions: {ecmaVersion: 2022}, // what GNOME 43 understands
        rules: {
            'comma-dangle': ['error', {arrays: 'always-multiline', objects: 'always-multiline'}],
            'eqeqeq': 'error',
            'indent': ['error', 4],
            'max-len': ['error', 100],
            'no-shadow': 'error',
            'no-unused-vars': ['error', {argsIgnorePattern: '^_'}],
            'prefer-const': 'error',
            'quotes': ['error', 'single'],
            'semi': 'error',
        },
    },
    {
        files: ['{ports,tests}/gnome/**'],
        languageOptions: {
            globals: {global: 'readonly', logError: 'readonly', TextDecoder: 'readonly'},
        },
    },
    {
        files: ['**/*.js'],
        ignores: ['{ports,tests}/gnome/**'],
        languageOptions: {globals: globals.browser},
    },
    {
        // These run in Node, and hand functions to a page.
        files: ['**/*.mjs'],
        languageOptions: {globals: {...globals.nodeBuiltin, ...globals.browser}},
    },
    {
        files: ['**/entry-43.js'],
        languageOptions: {sourceType: 'script', globals: {imports: 'readonly'}},
    },
];
