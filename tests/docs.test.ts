import { execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { attention, locos, onnx, queryMean, runStudy, starter, wu } from 'locos';
import { beforeAll, beforeEach, describe, expect, type MockInstance, onTestFinished, test, vi } from 'vitest';
import { createProgram } from '../apps/cli/src/command-line/program';
import { DATA, FIXTURES, readJson, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { folderWith } from './support/folders';

const ROOT = join(FIXTURES, '..', '..');
const model = tinyCheckpoint('olmo2');
const inFolder = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

/** The tiny model answers nothing right, so its answers are forced. */
const onTinyModel = (code) =>
  code
    .replaceAll("'allenai/OLMo-2-0425-1B-Instruct'", JSON.stringify(model))
    .replace(/detection: \{(?![^\n]*answers)/g, "$& answers: 'forced',");

/** A sample that opens with a file's name in a comment is that file. */
const samplesOf = (page) =>
  Object.fromEntries(
    blocksOf(page, 'ts').map((code, index) => [
      /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `sample-${index}.ts`,
      onTinyModel(code),
    ]),
  );
const commandsOf = (page) =>
  blocksOf(page, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', ' ').split('\n'))
    .flatMap((line) => /^(?:npx )?locos (.*?)(?: +[#>|] .*)?$/.exec(line)?.[1] ?? []);

const PAGES = [
  'README.md',
  ...inFolder('docs').filter((path) => path.endsWith('.md')),
  ...[...inFolder('packages'), ...inFolder('apps')].map((folder) => `${folder}/README.md`),
];
const SAMPLES = PAGES.map((page) => ({ page, files: samplesOf(page) }))
  .filter(({ files }) => Object.keys(files).length > 0)
  .map((samples) => ({ ...samples, folder: folderWith({ ...samples.files, 'package.json': '{"type":"module"}' }) }));

let printed: MockInstance;
beforeEach(() => {
  printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  return () => {
    printed.mockRestore();
    vi.unstubAllEnvs();
    process.chdir(ROOT);
  };
});

test('the samples and the examples type-check under strict', () => {
  const paths = [
    ...SAMPLES.flatMap(({ folder, files }) => Object.keys(files).map((name) => join(folder, name))),
    ...inFolder('examples').flatMap((path) => (path.endsWith('.ts') ? join(ROOT, path) : [])),
  ];
  const compilerOptions = { noEmit: true, typeRoots: [join(ROOT, 'node_modules/@types')] };
  const config = { extends: join(ROOT, 'tsconfig.json'), compilerOptions, files: paths, include: [] };
  const cwd = folderWith({ 'tsconfig.json': JSON.stringify(config) });
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), { cwd, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

describe('the samples run', () => {
  const study = scratchFolder();
  beforeAll(() =>
    runStudy({
      adapter: onnx(),
      model,
      benchmark: starter(),
      detection: { scorers: [locos(), attention(), wu()], answers: 'forced', limit: 8 },
      evaluation: { limit: 2, ablation: { engine: queryMean(), ks: [2], controls: [] } },
      out: study,
    }),
  );

  test.for(SAMPLES)('in $page', async ({ files, folder }, { skip }) => {
    const code = Object.values(files).join('');
    skip(!DATA && code.includes("'data/"), 'needs LOCOS_TEST_DATA');
    // The files that samples take for granted.
    if (DATA) symlinkSync(DATA, join(folder, 'data'));
    if (!code.includes("out: 'study'")) cpSync(study, join(folder, 'study'), { recursive: true });
    cpSync(join(study, 'heads', 'wu.json'), join(folder, 'theirs.json'));
    folderWith({ 'mine.csv': 'context,needle,question,answer\nSo. Mira ran.,Mira ran.,Who?,Mira\n' }, folder);
    process.chdir(folder);
    for (const name of Object.keys(files)) await expect(import(join(folder, name))).resolves.toBeDefined();
  });
});

test.each(PAGES.flatMap(commandsOf).filter((line) => !line.includes('--help')))('locos takes: %s', async (line) => {
  const perform = vi.fn();
  const words = [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  await createProgram(perform).parseAsync(words, { from: 'user' });
  expect(perform).toHaveBeenCalledOnce();
});

test("the commands of docs/plugins.md work on its files, and an edit changes a plugin's results", () => {
  const { 'locos.config.ts': _, ...files } = samplesOf('docs/plugins.md');
  const cwd = folderWith(files);
  const run = (line) => execSync(`node "${ROOT}/apps/cli/dist/main.js" ${line}`, { cwd, stdio: 'pipe' });
  const [detect, saliency, create, ablate] = commandsOf('docs/plugins.md');
  const scores = () => {
    run(`${detect} --model "${model}" --limit 4 --answers forced --out found`);
    return readJson(cwd, 'found/heads/mine.json').scores['1-1'][0];
  };
  const before = scores();
  folderWith({ 'mine.ts': files['mine.ts'].replace('meanOverSteps(mass)', '$&.map((value) => -value)') }, cwd);
  expect(before).toBeGreaterThan(0);
  expect(scores()).toBe(-before);

  run(`${saliency} --model "${model}" --limit 2 --answers forced --out salient`);
  expect(Math.abs(readJson(cwd, 'salient/heads/saliency.json').scores['1-1'][0])).toBeGreaterThan(0);

  run(`${ablate} --model "${model}" --limit 2 --control none --out ablated`);
  expect(readJson(cwd, 'ablated/ablation.json').rows).toContainEqual(
    expect.objectContaining({ heads: 'listed', mode: 'late-mean', benchmark: 'codes' }),
  );

  run(create);
  expect(String(run('list --plugin entropy/src/index.ts'))).toContain('--set entropy.power=1');
  expect(() => run(create)).toThrow('entropy is not empty');
  expect(() => run('new scorer wu')).toThrow('takes a name');
  expect(() => run('new scorer ../up')).toThrow('needs a name');
});

describe('the example', () => {
  const entry = (id, needle, question) => ({
    id,
    needle,
    questions: { onehop: question },
    character_set: ['Mira', 'Omar'],
    tests: { T1: { input_args: [] } },
    task_template: 'Read this.\n{haystack}\n{question}',
  });
  const nolimaData = folderWith({
    'needlesets/needle_set.json': JSON.stringify([
      entry('1', '{CHAR} lives by the Louvre.', 'Who has been to Paris?'),
      entry('2', '{CHAR} flies jets.', 'Who is a pilot?'),
    ]),
    'haystack/rand_shuffle/rand_book_1.txt': 'The rain went on all day.\n'.repeat(400),
  });
  async function run(name) {
    vi.stubEnv('NOLIMA_DATA', nolimaData);
    process.chdir(
      folderWith({ 'first-look.ts': read('examples/first-look.ts'), [name]: onTinyModel(read(`examples/${name}`)) }),
    );
    await import(join(process.cwd(), name));
  }

  test('study ablates the heads of both scorers', async () => {
    await run('study.ts');
    expect(printed.mock.calls.map(([first]) => first)).toEqual(
      expect.arrayContaining(['detect', 'locos', 'first-look']),
    );
  });

  test('other-client scores a server that knows one needle of the two', async () => {
    const server = createServer(async (request, response) => {
      const { messages } = await json(request);
      const content = /(\w+) flies jets\..*pilot/s.exec(messages[0].content)?.[1] ?? 'Nobody';
      response.end(JSON.stringify({ choices: [{ message: { content } }] }));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    vi.stubEnv('SERVER', `http://127.0.0.1:${server.address().port}`);
    await run('other-client.ts');
    expect(printed).toHaveBeenCalledWith('1 of 2 right');
  });

  test('json-lines writes each needle at two lengths and three depths', async () => {
    await run('json-lines.ts');
    const rows = readFileSync('nolima.jsonl', 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(rows).toHaveLength(12);
    for (const { prompt, needle, answers } of rows) {
      expect(needle).toMatch(new RegExp(`^${answers[0]} (lives by the Louvre|flies jets)\\.$`));
      expect(prompt).toContain(needle);
    }
  });
});
