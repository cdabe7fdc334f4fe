// Who may import whom. `npm run lint` checks it, and type imports count too.

/** Within each of these, a folder imports only from the folders before it. */
const FOLDERS = {
  'packages/core/src': ['model', 'rules', 'flow', 'view', 'record', 'chart', 'text'],
  'packages/headless/src': ['connection', 'table', 'wire'],
  'examples/server/src': ['protocol', 'store', 'bots', 'tables', 'http'],
};

/** The other packages that each package may import. */
const PACKAGES = {
  core: [],
  headless: ['core'],
  bots: ['core'],
  online: ['core', 'headless', 'bots'],
  react: ['core', 'headless', 'online'],
  elements: ['core', 'headless', 'bots', 'online', 'react'],
  cli: ['core', 'headless', 'bots'],
};

const PUBLIC_ENTRY = '^packages/[^/]+/src/((text|table|game|replay|chart|react|server|client)/)?index\\.ts$';
const INTERNAL_ENTRY = '^packages/(core|headless)/src/internal\\.ts$';

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const folderOrder = Object.entries(FOLDERS).flatMap(([root, folders]) =>
  folders.map((folder, index) =>
    forbid(
      'folder-order',
      `A folder imports only from those before it: ${folders.join(', ')}.`,
      { path: `^${root}/${folder}/` },
      {
        path: `^${root}/`,
        pathNot: [`^${root}/(${folders.slice(0, index + 1).join('|')})/`, `^${root}/settings\\.ts$`],
      },
    ),
  ),
);

const packageOrder = Object.entries(PACKAGES).map(([name, others]) =>
  forbid(
    'package-order',
    `Of this repository, ${name} may import only: ${[name, ...others].join(', ')}.`,
    { path: `^packages/${name}/src/` },
    {
      path: '^(packages|examples|tools|test)/',
      pathNot: [`^packages/(${[name, ...others].join('|')})/src/`, 'node_modules'],
    },
  ),
);

export default {
  forbidden: [
    ...folderOrder,
    ...packageOrder,
    forbid('no-circles', 'Move what both files need into a third.', {}, { circular: true }),
    forbid(
      'resolvable',
      'An import that cannot be followed cannot be checked.',
      {},
      { couldNotResolve: true },
    ),
    forbid(
      'public-names',
      'Import another package by its name, as a user would, and not one of its files.',
      { path: '^((?:packages|examples)/[^/]+)/src/' },
      { path: '^packages/', pathNot: ['^$1/', PUBLIC_ENTRY, INTERNAL_ENTRY] },
    ),
    forbid(
      'examples-are-users',
      'An example is code that users copy, so it imports only what the manual shows.',
      { path: '^examples/' },
      { path: INTERNAL_ENTRY },
    ),
    forbid(
      'xstate-in-the-chart',
      'The pure rules bundle without xstate.',
      { path: '^packages/core/src/', pathNot: '^packages/core/src/chart/' },
      { path: 'node_modules/xstate/' },
    ),
    forbid(
      'a-light-client',
      'A page that connects to a host does not load the host.',
      { path: '^packages/(online/src/(client|protocol)|react/src|elements/src)/' },
      { path: '^packages/online/src/server/' },
    ),
    forbid(
      'react-in-the-wrappers',
      'The elements work without React.',
      { path: '^packages/elements/src/', pathNot: '^packages/elements/src/react/' },
      { path: ['^packages/react/', '^packages/elements/src/react/', 'node_modules/(@types/)?react/'] },
    ),
    forbid(
      'local-play-stands-alone',
      "Only the page's online part knows of the server.",
      { path: '^examples/web/src/', pathNot: '^examples/web/src/online/' },
      { path: '^examples/server/' },
    ),
  ],
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|examples|tools)/[^/]+/(test|e2e|dist)/' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
