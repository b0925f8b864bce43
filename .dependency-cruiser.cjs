// The import rules of docs/architecture.md. Tests and their helpers may import anything.

/** The business areas of both sides. Each imports only those before it. */
const AREAS = [
  'access',
  'catalogue',
  'money',
  'warehouse',
  'buying',
  'selling',
  'tax',
  'reports',
  'operations',
];

const SERVER_BASE = ['domain', 'server/messages', 'server/workers', 'server/runtime', 'server/db'];
const UNDER_DOCUMENTS = [...SERVER_BASE, 'server/http', 'server/ledgers', 'server/books'];
const PROVIDERS = ['server/viettel', 'server/sepay'];
const SERVER_TOOLS = ['server/print', 'server/sheets', 'server/remote', ...PROVIDERS];
const BROWSER_BASE = ['domain', 'src/providers', 'src/ui', 'src/schema', 'src/records'];

/** What each folder may import of ours, besides itself. */
const MAY_IMPORT = {
  domain: [],
  locales: ['domain'],
  'server/messages': ['domain'],
  'server/workers': [],
  'server/runtime': ['domain', 'server/workers', 'server/db'],
  'server/db': ['domain', 'server/workers'],
  'server/ledgers': ['domain', 'server/messages', 'server/db'],
  ...Object.fromEntries(SERVER_TOOLS.map((folder) => [folder, ['domain', 'server/workers']])),
  'server/remote': [],
  ...Object.fromEntries(PROVIDERS.map((folder) => [folder, ['domain', 'server/remote']])),
  'server/http': [...SERVER_BASE, 'server/sheets'],
  'server/intake': [...SERVER_BASE, 'server/sheets', 'server/http'],
  'server/books': UNDER_DOCUMENTS,
  'server/documents': UNDER_DOCUMENTS,
  'server/papers': [...SERVER_BASE, 'server/http', 'server/ledgers', 'server/documents', 'server/print'],
  'server/areas': [...UNDER_DOCUMENTS, ...SERVER_TOOLS, 'server/intake', 'server/documents', 'server/papers'],
  'server/desktop': ['server/commands', 'server/runtime'],
  'server/demo': ['domain', 'server/app', 'server/print', 'server/viettel'],
  'src/providers': ['domain', 'openapi'],
  'src/ui': ['domain', 'src/providers'],
  'src/device': ['domain', 'src/providers', 'src/ui'],
  'src/schema': ['domain', 'openapi', 'src/providers', 'src/ui'],
  'src/records': ['domain', 'src/providers'],
  'src/kinds': BROWSER_BASE,
  'src/editor': [...BROWSER_BASE, 'src/kinds'],
  'src/custom': [...BROWSER_BASE, 'src/device', 'src/kinds', 'src/editor'],
  'src/resources': ['domain', 'openapi', 'src/ui', 'src/schema', 'src/kinds', 'src/editor', 'src/custom'],
};

const under = (folders) => `^(${folders.join('|')})[/.]`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const areaOrder = (root) =>
  AREAS.map((area, index) =>
    rule(
      `area-order:${root}/${area}`,
      { path: `^${root}/${area}/` },
      { path: `^${root}/[^/]+/`, pathNot: under(AREAS.slice(0, index + 1).map((name) => `${root}/${name}`)) },
    ),
  );

const folderCycles = (root) => ({
  ...rule(`no-folder-cycles:${root}`, { path: `^${root}/` }, { circular: true }),
  scope: 'folder',
});

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `layer:${folder}`,
        { path: under([folder]) },
        { path: under(['domain', 'openapi', 'server', 'src']), pathNot: under([folder, ...allowed]) },
      ),
    ),
    // A browser area has no index.ts. Declarations load at start, and an index would bring its screens along.
    ...areaOrder('src/custom'),
    ...areaOrder('server/areas'),
    ...['src/custom', 'src/editor', 'server'].map(folderCycles),
    rule('server-not-to-browser', { path: '^server/' }, { path: '^src/' }),
    rule('browser-not-to-server', { path: '^src/' }, { path: '^server/' }),
    rule('domain-runs-anywhere', { path: '^domain/' }, { dependencyTypes: ['core'] }),
    // Only the table of areas wires their hooks.
    rule('areas-through-their-table', { path: '^server/(?!areas/)' }, { path: '^server/areas/[^/]+/' }),
    rule('table-of-areas-is-above-them', { path: '^server/areas/[^/]+/' }, { path: '^server/areas/index' }),
    rule(
      'area-through-its-index',
      { path: '^server/areas/([^/]+)' },
      { path: '^server/areas/[^/]+/(?!index\\.ts$)', pathNot: '^server/areas/$1/' },
    ),
    rule(
      'entity-through-its-index',
      { path: '^server/areas/([^/]+)/([^/]+)' },
      { path: '^server/areas/$1/[^/]+/(?!index\\.ts$)', pathNot: '^server/areas/$1/$2/' },
    ),
    rule(
      'server-runs-without-dev-packages',
      { path: '^(domain|server)/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    ),
    rule('no-cycles', {}, { circular: true }),
    rule('no-test-helpers', {}, { path: '/testing/' }),
    // Vite resolves an asset's address, and fails the build if it cannot.
    rule('resolvable', {}, { couldNotResolve: true, pathNot: '\\?(url|raw)$' }),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '\\.test\\.tsx?$', '/testing/'] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'node', 'default'],
    },
  },
};
