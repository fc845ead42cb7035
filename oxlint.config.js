import { readdirSync } from 'node:fs';

/** The folders of src/. Each imports only from those before it. */
const LAYERS = [
  { name: 'engine', pure: true },
  { name: 'prepare', pure: true },
  // A dictionary is typed by the facts that it words, wherever those are declared.
  { name: 'i18n', pure: true, typesFromBelow: true },
  { name: 'workspace', pure: true },
  { name: 'course', pure: true },
  { name: 'formats' },
  { name: 'storage' },
  { name: 'jobs', react: true },
  { name: 'store', react: true },
  { name: 'ui', react: true, without: ['storage', 'jobs', 'store'] },
  { name: 'networks', react: true },
  { name: 'lab', react: true },
  { name: 'views', react: true },
  { name: 'app', react: true },
];

const VIEWS = readdirSync(new URL('src/views', import.meta.url));

const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message });

const PURE = {
  'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'navigator'],
  'no-restricted-properties': [
    'error',
    { object: 'Math', property: 'random', message: 'Take a seed.' },
  ],
};

function rulesOf(name, ...more) {
  const at = LAYERS.findIndex((layer) => layer.name === name);
  const { pure, react, without = [], typesFromBelow = false } = LAYERS[at];
  // The engine has a folder of its own that is called "networks".
  const ownFolders = readdirSync(new URL(`src/${name}`, import.meta.url));
  const below = [...LAYERS.slice(at + 1).map((layer) => layer.name), ...without].filter(
    (layer) => !ownFolders.includes(layer),
  );
  const patterns = [
    below.length > 0 && {
      ...folders(below, 'Imports point up the list in oxlint.config.js only.'),
      allowTypeImports: typesFromBelow,
    },
    !react && { regex: '^(react|react-dom|zustand)($|/)', message: 'This layer has no React.' },
    ...more,
  ];
  return {
    ...(pure && PURE),
    'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }],
  };
}

export default {
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'react'],
  categories: { correctness: 'error' },
  env: { browser: true, node: true },
  rules: {
    'import/no-cycle': 'error',
    'import/default': 'off',
    'react/rules-of-hooks': 'error',
    'react/exhaustive-deps': 'error',
    'typescript/no-explicit-any': 'error',
    eqeqeq: 'error',
  },
  overrides: [
    ...LAYERS.map(({ name }) => ({ files: [`src/${name}/**`], rules: rulesOf(name) })),
    ...VIEWS.map((view) => {
      const others = ['views', ...VIEWS.filter((other) => other !== view)];
      const apart = folders(others, 'Views do not import each other.');
      return { files: [`src/views/${view}/**`], rules: rulesOf('views', apart) };
    }),
  ],
};
