import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { range } from '@locos/core';
import { buildReport, renderExplanation, renderReport } from '@locos/report';
import { answerOf, summarise } from '@locos/report/internal';
import { writeComparison, writeReport } from '@locos/runner';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { formatCommand } from '../apps/cli/src/terminal/command-line';
import { shadeContext } from '../apps/cli/src/terminal/shading';
import { FIXTURES, readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { syntheticStudy } from './support/synthetic-study';

const BROWSER = process.env.LOCOS_TEST_BROWSER ?? '/usr/bin/chromium';
const MAIN = join(FIXTURES, '..', '..', 'apps', 'cli', 'dist', 'main.js');
const HOSTILE = '=1+1</script><img src=x>&"\x1b[2J';
const run = promisify(execFile);
const locos = (...args) => run(process.execPath, [MAIN, ...args], { cwd: scratchFolder() });

const paper = syntheticStudy();
const few = (settings = {}) => syntheticStudy({ scorers: ['locos'], trials: 20, ...settings });

function storedStudy() {
  const out = scratchFolder();
  cpSync(join(FIXTURES, 'results-format-1'), out, { recursive: true });
  return out;
}

/** Token 15,000 of 16,000 wrote the answer, and every other has a visible shade too. */
function longExplanation(steps) {
  const values = (peak) => Float32Array.from(range(0, 16_000), (token) => (token === peak ? 2 : Math.sin(token)));
  const shading = (peak) => ({ contribution: values(peak), attention: values(3).map(Math.abs) });
  const whole = shading(15_000);
  const heads = range(0, 10).map((head) => ({ layer: 1, head, score: 1, attention: 0.5, shading: shading(head) }));
  return {
    ...{ model: 'made-up', grid: { layers: 2, heads: 10 }, question: HOSTILE, answer: HOSTILE, logProb: -1 },
    steps: range(0, steps).map((step) => ({ text: `step${step}`, shading: shading(100 + step) })),
    tokens: range(0, 16_000).map((token) => ({
      text: token === 7 ? HOSTILE : ` w${token}`,
      contribution: whole.contribution[token],
      attention: whole.attention[token],
    })),
    scores: heads,
    heads,
    ablations: [],
  };
}

describe('the answer', () => {
  /** `p` gives each test's adjusted p, or nothing where it was not run. */
  function answerWith(p, keep = (_row) => true, sign = 1) {
    const results = few();
    results.rows = results.rows.filter(keep).map((row) => {
      const tests = row.tests
        ?.map((one) => ({ ...one, pAdjusted: p(one.against, row.k), difference: { mean: sign * one.difference.mean } }))
        .filter(({ pAdjusted }) => pAdjusted !== undefined);
      return { ...row, tests };
    });
    return answerOf(results);
  }
  const noControl = ({ seed, controlOf }) => seed === undefined && controlOf === undefined;

  test.each([
    [
      'every control is beaten',
      () => 0.01,
      'significantly worse than ablating as many bottom, random or layer-matched',
    ],
    ['one is not', (other) => (other === 'random' ? 0.06 : 0.01), 'bottom or layer-matched heads, but not than random'],
    ['none is', (other) => (other === 'none' ? 0.01 : 0.5), 'not significantly worse than ablating bottom, random or'],
    ['the loss may be chance', (other) => (other === 'none' ? 0.05 : 0.01), 'not a statistically significant loss'],
    ['there are too few needles for a test', () => undefined, 'no significance test was run'],
  ])('says so when %s', (_, p, words) => {
    // 0.8 exp(-50 / 12) = 0.012
    expect(answerWith(p).verdict).toMatch(/^Ablating the top 50 locos heads takes accuracy on nolima from 80% to 1%/);
    expect(answerWith(p).verdict).toContain(words);
  });

  test('takes no significant gain for a loss', () => {
    expect(answerWith(() => 0.001, undefined, -1).verdict).toContain('not a statistically significant loss');
  });

  test('owns up to having no control', () => {
    const { verdict, untested } = answerWith(() => 0.001, noControl);
    expect(verdict).toContain('With no control');
    expect(untested).toContain('bottom, random and layer-matched heads as controls');
  });

  test('speaks of a k at which the controls are beaten, and says that it chose', () => {
    const { verdict, certainty } = answerWith((_, k) => (k === 10 ? 0.02 : 0.3));
    expect(verdict).toMatch(/top 10 locos heads .* to 35%: significantly/);
    expect(certainty).toMatch(/-45 points .* p = 0.020 against no ablation, .* adjusted for the values of k/);
  });

  test('names a k without controls at which the loss is significant', () => {
    const controlledAt10 = (row) => noControl(row) || row.k === 10;
    const { verdict, uncontrolledK } = answerWith((_, k) => (k >= 20 ? 0.01 : 0.3), controlledAt10);
    expect(verdict).toMatch(
      /top 10 locos .* not a statistically significant loss. .* significant at k = 20, where no control/,
    );
    expect(uncontrolledK).toBe(20);
  });

  test('calls heads that were not ablated candidates, and names the tasks that were left out', () => {
    expect(answerOf({ ...paper, rows: [] }).verdict).toContain('candidates, not proven');
    expect(
      answerWith(
        () => 0.01,
        ({ experiment }) => experiment !== 'hops',
      ).untested,
    ).toContain('downstream tasks');
    expect(answerOf(paper).untested).not.toContain('downstream tasks');
  });
});

describe('figures', () => {
  const figuresOf = (...studies) => {
    const { figures } = buildReport(studies.map((results) => ({ label: results.run.model, results })));
    return new Map(figures.map((figure) => [figure.name, figure]));
  };

  test('a paper study has every kind, with the numbers that it draws', () => {
    const figures = figuresOf(paper);
    const kinds = `top-k scorers scorers-3 filler-loss top-k-rouge-l top-k-copy heatmap-locos kv-groups-wu.copy
      distribution-dla dissociation-facts control-accuracy-facts damage-copy damage-by-k-copy consensus downstream-hops
      agreement overlap against-causal.patch against-locos-lens length-depth-detection`;
    expect([...figures.keys()]).toEqual(expect.arrayContaining(kinds.split(/\s+/)));
    expect([...figures.values()].filter(({ svg }) => /NaN|undefined/.test(svg)).map(({ name }) => name)).toEqual([]);

    const lines = (name) => figures.get(name).csv.trim().split('\n');
    const { score, interval } = paper.scores.locos[2 * 9 + 4];
    expect(lines('heatmap-locos')).toHaveLength(1 + 30 * 9);
    expect(lines('heatmap-locos')).toContain(`2,4,${score},${interval.join()}`);
    const [a, b] = paper.rows
      .filter(({ experiment, heads, k }) => !experiment && heads === 'random' && k === 20)
      .map(({ metrics }) => metrics.accuracy);
    const pooled = [(a.mean + b.mean) / 2, Math.min(a.low, b.low), Math.max(a.high, b.high)];
    expect(lines('top-k')).toContain(`random,20,${pooled.join()}`);
    // Consensus sets are no points of a curve.
    expect(figures.get('scorers').csv + figures.get('top-k').csv).not.toContain('both');
  });

  test("a plugin's metric is drawn, and its scorer's name makes a safe file and no formula", () => {
    const results = few({ scorers: ['locos', `../${HOSTILE}`, '=Mine', '=mine'] });
    for (const row of results.rows) row.metrics.constructor = row.metrics.accuracy;
    const figures = figuresOf(results);
    expect(figures.get('top-k-constructor').title).toBe('Constructor on nolima, against controls');
    expect([...figures.keys()].filter((name) => name.startsWith('heatmap-'))).toHaveLength(8);
    expect([...figures.keys()].filter((name) => !/^[a-z][a-z\d_.-]*$/.test(name))).toEqual([]);
    expect(figures.get('scorers').csv).toContain("\n'=Mine,1,");
    expect([...figures.values()].map(({ csv, svg }) => csv + svg).join('')).not.toMatch(/[^\P{Cc}\n]|^=|,=/mu);
  });

  test('several models share each figure, a panel each', () => {
    const { svg, csv } = figuresOf(few({ model: 'one' }), few({ model: 'two', layers: 16 })).get('heatmap-locos');
    expect(svg.match(/>(one|two)</g)).toEqual(['>one<', '>two<']);
    expect([/^one,/gm, /^two,/gm].map((model) => csv.match(model).length)).toEqual([30 * 9, 16 * 9]);
  });

  test('panels of different benchmarks keep their own titles', () => {
    const other = few({ model: 'two' });
    other.run.evaluation.benchmark = 'mine';
    const { svg, csv } = figuresOf(few({ model: 'one' }), other).get('top-k');
    expect(svg.match(/>Accuracy on \w+/g)).toEqual(['>Accuracy on nolima', '>Accuracy on mine']);
    expect(csv).toContain('two,"Accuracy on mine, against controls",locos,1,');
  });
});

describe('files', () => {
  test('figures that no longer apply are removed, and nothing else', async () => {
    const out = storedStudy();
    const { analysis, run: record } = await writeReport(out);
    expect(readJson(out, 'analysis.json')).toEqual(JSON.parse(JSON.stringify(analysis)));
    cpSync(join(out, 'figures', 'top-k.svg'), join(out, 'figures', 'top-k-mine.svg'));
    writeFileSync(join(out, 'run.json'), JSON.stringify({ ...record, evaluation: undefined }));
    await writeReport(out);
    const left = readdirSync(join(out, 'figures'));
    expect(left.filter((name) => name.startsWith('top-k'))).toEqual(['top-k-mine.svg']);
    expect(left).toEqual(expect.arrayContaining(['heatmap-locos.svg', 'heatmap-locos.csv']));
  });

  test('the list of written files cannot name a figure outside their folder', async () => {
    const out = storedStudy();
    await writeReport(out);
    writeFileSync(join(out, 'mine.csv'), '');
    writeFileSync(join(out, '.locos.sha256'), `${createHash('sha256').digest('hex')}  figures/../mine.csv\n`, {
      flag: 'a',
    });
    await writeReport(out);
    expect(existsSync(join(out, 'mine.csv'))).toBe(true);
  });

  test("a comparison replaces no study's own report", async () => {
    const folders = [storedStudy(), storedStudy()];
    await expect(writeComparison(folders, folders[0])).rejects.toThrow('holds a study');
  });
});

describe('the terminal', () => {
  test('a paper study fits a screen', () => {
    const blocks = summarise(paper, { detection: true, evaluation: true });
    expect(blocks.flat().length).toBeLessThan(25);
    // 0.8 exp(-k / 12)
    expect(blocks.flat()).toContainEqual(['locos', '80%', '74%', '53%', '35%', '15%', '1%']);
  });

  test('shades lie under their tokens, whatever the width of the letters', () => {
    const tokens = [
      { text: '東京\n', contribution: -1, attention: 1 },
      { text: '\x1b', contribution: 0, attention: 0.5 },
      { text: 'Mira', contribution: 2, attention: 0 },
    ];
    expect(shadeContext(tokens).split('\n')).toEqual([
      '              東京 \\u001bMira',
      'contribution  -----      ████',
      'attention     █████▒▒▒▒▒▒',
    ]);
  });

  test('a shell reads a suggested command back word for word', async () => {
    const words = ['--out', "it's $HOME; `x` *", ''];
    const { stdout } = await run('sh', ['-c', `locos() { printf '%s|' "$@"; }; ${formatCommand(words)}`]);
    expect(stdout).toBe(`${words.join('|')}|`);
  });

  test('the step that detect suggests runs, and report then sets two folders side by side', async () => {
    const [first, out] = [scratchFolder(), scratchFolder()];
    const small = ['--limit', '2'];
    const detected = await locos(
      'detect',
      '--model',
      tinyCheckpoint('olmo2'),
      '--answers',
      'forced',
      ...small,
      '--out',
      first,
    );
    const [, next] = /^Next, test these heads: locos (.*)$/m.exec(detected.stdout);
    const ablated = await run('sh', ['-c', `"$0" "$1" ${next} ${small.join(' ')} --k 1`, process.execPath, MAIN]);
    expect(ablated.stdout).toMatch(/^Ablating the top locos head .* no significance test was run/m);

    const { studies } = JSON.parse((await locos('report', first, storedStudy(), '--out', out, '--json')).stdout);
    expect(studies.map(({ answer }) => answer.verdict)).toEqual(Array(2).fill(expect.stringContaining('Ablating')));
    expect(readFileSync(join(out, 'figures', 'top-k.csv'), 'utf8')).toMatch(/^tiny,locos,2,/m);
  });

  test('explain writes its page and its tokens, and keeps escape codes from the terminal', async () => {
    const [out, context] = [scratchFolder(), `Mira ${HOSTILE} lives in 東京.`];
    const file = scratchFile('context.txt', `\uFEFF${context}\r\n`);
    const args = ['explain', '--model', tinyCheckpoint('olmo2'), '--context', file, '--question', 'Who?', '--out', out];
    const asked = [...args, '--max-new-tokens', '3', '--top', '2', '--mode', 'query-zero'];
    const [json, plain] = await Promise.all([locos(...asked, '--json'), locos(...asked)]);
    const { tokens, heads, ablations } = JSON.parse(json.stdout);
    expect(tokens.map(({ text }) => text).join('')).toBe(context);
    expect(ablations[0]).toMatchObject({ mode: 'query-zero', ablated: heads.map(({ head }) => head) });
    expect(plain.stdout).toContain('contribution  ');
    expect(plain.stdout + plain.stderr).not.toMatch(/[^\P{Cc}\n]/u);
    expect(readdirSync(out).sort()).toEqual(['.locos.sha256', 'explain.csv', 'explain.html']);
  });
});

test('a report of 10,000 trials of a 64 x 64 model, and a 16,000-token explanation, stay under 5 MB', () => {
  const report = renderReport(syntheticStudy({ layers: 64, heads: 64, kvHeads: 8, trials: 10_000 }));
  expect(Buffer.byteLength(report)).toBeLessThan(5e6);
  expect(Buffer.byteLength(renderExplanation(longExplanation(50)).html)).toBeLessThan(5e6);
});

describe.skipIf(!existsSync(BROWSER))(`in a browser (skipped without ${BROWSER}; see LOCOS_TEST_BROWSER)`, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: BROWSER });
  });
  afterAll(() => browser.close());

  /** Fails the test on any message in the console, or any request but that for the page. */
  async function open(html) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, offline: true });
    const url = pathToFileURL(scratchFile('page.html', html)).href;
    const problems = [];
    page.on('console', (message) => problems.push(message.text()));
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('request', (request) => request.url() !== url && problems.push(request.url()));
    onTestFinished(() => expect(problems).toEqual([]));
    await page.goto(url);
    return page;
  }
  const cells = (locator) =>
    locator.locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

  test('a head is drawn where the pointer finds it, with its scores and its trials', async () => {
    const results = few({ text: '<img src=x>' });
    Object.assign(results.scores.locos[25 * 9 + 7], { score: 50, interval: [40, 60] });
    Object.assign(results.scores.locos[3 * 9], { score: -25 });
    results.trialScores.locos.matrices = range(0, 20).map((trial) => new Float32Array(270).fill(trial - 17));
    const page = await open(renderReport(results));
    const shade = (sign, level) =>
      page.locator(`#heatmap-locos g[aria-label] ~ g .${sign}[stroke-opacity="${level}"]`).first();
    async function pointAt(cell) {
      await page.locator('#heatmap-locos').scrollIntoViewIfNeeded();
      const { x, y, width, height } = await cell.evaluate((path) => path.getBoundingClientRect().toJSON());
      await page.mouse.move(x + width / 2, y + height / 2);
      return cells(page.locator('#tip'));
    }
    expect((await pointAt(shade('negative', 0.5)))[0][0]).toBe('Head 3-0');
    expect((await pointAt(shade('positive', 1))).slice(0, 2)).toEqual([
      ['Head 25-7', 'Score', '95% interval', 'Rank'],
      ['locos', '50', '40 to 60', '1'],
    ]);

    await page.mouse.down();
    await page.mouse.up();
    const chosen = page.locator('#chosen');
    expect(await chosen.textContent()).toContain('above zero in 2 of the 20 trials');
    expect((await cells(chosen)).slice(1).map((row) => row.slice(0, 2))).toEqual([
      ['2', 'nolima_0401_T17_C02_<img src=x>_19'],
      ['1', 'nolima_0401_T17_C02_<img src=x>_18'],
    ]);
    await page.keyboard.press('Escape');
    expect(await chosen.isVisible()).toBe(false);
    await page.getByRole('button', { name: '25-7' }).first().press('Enter');
    expect(await chosen.isVisible()).toBe(true);
  });

  test('names stay text in a comparison, whose figures are well-formed SVG', async () => {
    const results = few({ model: HOSTILE, scorers: [HOSTILE], text: HOSTILE });
    const { html, figures } = buildReport([
      { label: 'other', results: few({ layers: 16, heads: 6 }) },
      { label: HOSTILE, results },
    ]);
    const page = await open(html);
    await page.locator('#heatmap-wu\\.copy [data-study="1"] [data-grid]').hover({ position: { x: 2, y: 2 } });
    expect((await cells(page.locator('#tip'))).slice(0, 2).map(([name]) => name)).toEqual(['Head 29-0', HOSTILE]);
    expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 2]);
    const broken = await page.evaluate(
      (all) =>
        all.filter(({ svg }) =>
          new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('parsererror, img'),
        ),
      figures.map(({ name, svg }) => ({ name, svg })),
    );
    expect(broken.map(({ name }) => name)).toEqual([]);
  });

  test('an explanation opens at its strongest token, and follows the head or token that is chosen', async () => {
    const explanation = longExplanation(50);
    const page = await open(renderExplanation(explanation).html);
    const context = explanation.tokens.map(({ text }) => text).join('');
    for (const pane of ['#contribution', '#attention']) expect(await page.locator(pane).textContent()).toBe(context);
    const darkest = () =>
      page.evaluate(() => {
        const span = document.querySelector('#contribution [style="--level: 1;"]');
        const [box, frame] = [span, document.getElementById('context')].map((node) => node.getBoundingClientRect());
        return { text: span.textContent, inView: frame.top <= box.top && box.bottom <= frame.bottom };
      });
    expect(await darkest()).toEqual({ text: ' w15000', inView: true });
    await page.click('button:text-is("step2")');
    expect(await darkest()).toEqual({ text: ' w102', inView: true });
    await page.click('button:text-is("1-4")');
    await page.hover('#contribution [style="--level: 1;"]');
    expect((await cells(page.locator('#tip')))[1]).toEqual([' w4', '2']);
  });
});
