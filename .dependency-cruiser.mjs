// The rules of docs/architecture.md on what may import what. `npm run lint` checks them.
const SHARED = ['core', 'metrics', 'hub', 'haystack', 'records', 'safetensors'];

/** The packages that each package may import. One that no row names may import none. */
const MAY_IMPORT = {
  'metrics|hub|haystack|records|safetensors|native|report|testkit': ['core'],
  heads: ['core', 'records'],
  analysis: ['core', 'metrics'],
  'scorer-[^/]+|benchmark-[^/]+|ablation|transformer': SHARED,
  explain: [...SHARED, 'ablation'],
  host: ['core', 'native', 'transformer'],
  'model-[^/]+': [...SHARED, 'native', 'host', 'transformer'],
  runner: ['core', 'metrics', 'haystack', 'ablation', 'analysis', 'heads', 'report'],
  compress: [...SHARED, 'ablation', 'benchmark-ruler', 'benchmark-starter', 'heads', 'runner'],
};

const forbid = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more });
const OWN_CODE = '^(packages|apps)/';

export default {
  forbidden: [
    forbid('file-cycle', {}, { circular: true }),
    forbid('folder-cycle', { path: OWN_CODE }, { circular: true }, { scope: 'folder' }),
    // A module that is not resolved would escape every other rule. That one is a declaration file alone.
    forbid('unresolved', {}, { couldNotResolve: true, pathNot: '^hyparquet/src/types' }),
    ...Object.entries(MAY_IMPORT).map(([names, allowed]) =>
      forbid(
        'upward-import',
        { path: `^packages/(${names})/` },
        { path: OWN_CODE, pathNot: `^packages/($1|${allowed.join('|')})/` },
      ),
    ),
    forbid(
      'package-without-rule',
      { path: '^packages/([^/]+)/', pathNot: `^packages/(${Object.keys(MAY_IMPORT).join('|')})/` },
      { path: OWN_CODE, pathNot: '^packages/$1/' },
    ),
    forbid(
      'file-of-another-package',
      { path: '^((?:packages|apps)/[^/]+)/' },
      { path: OWN_CODE, pathNot: '^$1/', dependencyTypesNot: ['aliased-tsconfig-paths'] },
    ),
    forbid('onnxruntime-outside-its-backend', { pathNot: '^packages/model-onnx/' }, { path: 'onnxruntime-node' }),
  ],
  options: {
    exclude: '\\.test\\.ts$|^(packages|apps)/[^/]+/(dist|bin)/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'types'] },
  },
};
