import { formatJson } from '@locos/runner/internal';
import { engines, version } from '../../../package.json';

function manifest(name: string): string {
  return formatJson({
    name: `locos-scorer-${name}`,
    version: '0.1.0',
    description: `The ${name} head scorer for locos`,
    keywords: ['locos-plugin'],
    type: 'module',
    engines,
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
    files: ['dist', '!dist/*.test.*'],
    scripts: { build: 'tsc', test: 'tsc && node --test dist/index.test.js', prepack: 'tsc' },
    peerDependencies: { '@locos/core': `>=${version}` },
    devDependencies: {
      '@locos/core': `^${version}`,
      '@locos/testkit': `^${version}`,
      '@types/node': '^26.6.13',
      typescript: '~7.1.2',
    },
  });
}

const TSCONFIG = formatJson({
  compilerOptions: {
    strict: true,
    target: 'ESNext',
    module: 'NodeNext',
    types: ['node'],
    declaration: true,
    rootDir: 'src',
    outDir: 'dist',
  },
  include: ['src'],
});

function source(name: string): string {
  return `import { defineScorer, mapHeads, mean, z } from '@locos/core';

export default defineScorer({
  name: '${name}',
  description: 'Attention to the needle while answering',
  // Values from --set arrive as text, so numbers are coerced.
  options: z.strictObject({
    power: z.coerce.number().positive().default(1).describe("each step's attention is raised to this power"),
  }),
  observe: {
    // What to look at, in the pass that all scorers share.
    taps: ({ trial, answerSteps }) => [
      {
        site: 'pattern',
        positions: answerSteps.map(({ position }) => position),
        keys: { kind: 'sum', groups: [trial.spans.evidence] },
      },
    ],
    // From what each tap saw to one number for each head. A higher one means more retrieval.
    reduce: ([attention], { model, answerSteps, options }) =>
      mapHeads(model.shape, (head) => mean(answerSteps.map((_, step) => attention.value(step, head) ** options.power))),
  },
});
`;
}

const TEST = `import { test } from 'node:test';
import { checkScorer } from '@locos/testkit';
import scorer from './index.js';

test('meets the contract, and ranks the planted retrieval head first', () => checkScorer(scorer, { retrieves: true }));
`;

function readme(name: string): string {
  return `# locos-scorer-${name}

A scorer of attention heads for \`locos\`.

\`\`\`sh
npm install locos-scorer-${name}
npx locos detect --plugin locos-scorer-${name} --scorer ${name},locos --set ${name}.power=2
\`\`\`

To work on it, edit \`src/index.ts\` and give that file to \`--plugin\`. \`npm test\` builds it and runs the conformance suite.
`;
}

/** The files of a new package, by their paths in it. */
export function scorerPackage(name: string): Record<string, string> {
  return {
    'package.json': manifest(name),
    'tsconfig.json': TSCONFIG,
    'src/index.ts': source(name),
    'src/index.test.ts': TEST,
    'README.md': readme(name),
    '.gitignore': 'node_modules/\ndist/\n',
  };
}
