import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

// A directory imports only from those after it. See docs/architecture.md.
const IMPURE = ['shells', 'studies', 'service', 'execution', 'archive'];
const PURE = [
  'presentation',
  'formats',
  'analysis',
  'learners',
  'languages',
  'grammar',
  'prosody',
  'automata',
  'numerics',
  'text',
];
const LAYERS = [...IMPURE, ...PURE];
const STUDIES = readdirSync(new URL('src-main/studies', import.meta.url)).filter((name) => name !== 'index.ts');
const STUDY_FILES = ['src-main/studies/*/**'];
const PURE_STUDY_FILES = ['src-main/studies/*/model/**', 'src-main/studies/*/format*.ts'];

const noElectron = { regex: '^electron($|/)', message: 'Only shells/desktop imports Electron.' };
const noRenderer = { regex: '/src-renderer/', message: 'The backend does not import the window.' };
const noPlatform = {
  regex: '^(node:|(better-sqlite3|piscina|highs)$)',
  allowTypeImports: true,
  message: 'This code also runs in the window. Have the caller pass in what needs files, threads or a database.',
};
const noShells = { regex: '/shells/', message: 'studies/ imports only from the directories below it.' };
const noOtherStudy = {
  regex: `^(\\.\\./)+(${STUDIES.join('|')})/`,
  message: 'Studies do not import each other. Move shared code to analysis/.',
};
const restrictImports = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const layerRules = LAYERS.map((layer, depth) => {
  const noHigherLayer = {
    regex: `^(\\.\\./)+(${LAYERS.slice(0, depth).join('|')})/`,
    message: `${layer}/ imports only from the directories below it.`,
  };
  const purity = PURE.includes(layer) ? [noPlatform] : [];
  return restrictImports([`src-main/${layer}/**`], noHigherLayer, noElectron, noRenderer, ...purity);
});

export default defineConfig(
  globalIgnores(['dist', 'release']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ":not(AwaitExpression) > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await fc.assert, or the test ends before the property is checked.',
        },
      ],
    },
  },
  layerRules,
  restrictImports(STUDY_FILES, noElectron, noRenderer, noShells, noOtherStudy),
  restrictImports(PURE_STUDY_FILES, noElectron, noRenderer, noShells, noOtherStudy, noPlatform, {
    regex: `/(${IMPURE.join('|')})/|/(operations|jobs)\\.ts$`,
    allowTypeImports: true,
    message: "A study's model/ and format*.ts are pure, and import only types from impure code.",
  }),
  restrictImports(['src-main/shells/desktop/**'], { ...noRenderer, regex: '/src-renderer/(?!screens\\.ts$)' }),
  restrictImports(['src-renderer/**'], noElectron, noPlatform, {
    regex: `/src-main/(${IMPURE.join('|')})/(?![^/]+/(model/|format[a-z-]*\\.ts$))`,
    allowTypeImports: true,
    message: 'The window reaches the backend through api.ts, and imports only its types.',
  }),
  {
    files: [...PURE.map((layer) => `src-main/${layer}/**`), ...PURE_STUDY_FILES],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'Date', 'performance', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a seeded Random.' }],
    },
  },
);
