import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONTROLS, PRECISIONS } from '@locos/core/internal';
import { GROUPS, OPTIONS } from '@locos/runner/options';
import { expect, test } from 'vitest';
import { defaultOf, flagOf } from '../apps/cli/src/command-line/study-options';
import { FIXTURES } from './support/fixtures';

const MANUAL = join(FIXTURES, '../../docs/cli.md');
const FLAGS = Object.values(GROUPS).flat();
const EXPLAINED_IN = {
  model: 'models.md',
  adapter: 'plugins.md',
  device: 'devices.md',
  precision: 'devices.md',
  memory: 'models.md#memory',
  benchmark: 'benchmarks.md',
  lengths: 'methods.md#prompts',
  scorer: 'methods.md#scorers',
  untilStable: 'methods.md#stopping-early',
  minimal: 'methods.md#the-minimal-set',
  keep: 'methods.md#keeping-heads',
  mode: 'methods.md#ablation',
  controlSeeds: 'analyses.md#against-random-heads',
  out: 'files.md',
  preset: '#the-quick-preset',
  only: 'paper.md',
};

function cellsOf([name, row]) {
  const flag = `\`${flagOf(name, row).flags.replace('|', '\\|')}\``;
  const shown = (defaultOf(row) === String(row.default) ? `\`${row.default}\`` : defaultOf(row)) ?? '';
  const choices = row.choices ? ` (${row.choices.map((choice) => `\`${choice}\``).join(', ')})` : '';
  return [EXPLAINED_IN[name] ? `[${flag}](${EXPLAINED_IN[name]})` : flag, shown, row.help + choices];
}

// After a change of an option, `npx vitest run tests/options.test.ts --update` rewrites the table.
test("the manual's table of options is made from the options", async () => {
  const flags = Object.entries(OPTIONS).filter(([name]) => FLAGS.includes(name));
  const [header, ...body] = [['Option', 'Default', 'Meaning'], ...flags.map(cellsOf)];
  const widths = header.map((_, column) => Math.max(...[header, ...body].map((cells) => cells[column].length)));
  const rows = [header, widths.map((width) => '-'.repeat(width)), ...body];
  const table = rows
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`)
    .join('');
  const page = readFileSync(MANUAL, 'utf8').replace(/^\| Option .*\n(\|.*\n)+/m, table);
  expect(page).toContain(table);
  await expect(page).toMatchFileSnapshot(MANUAL);
});

test('each option is in one group of flags, but for one that only a config file takes', () => {
  expect([...FLAGS, 'ablate'].sort()).toEqual(Object.keys(OPTIONS).sort());
});

test('the choices, which the table spells out in order to import nothing, are those of the library', () => {
  expect(OPTIONS.control.choices).toEqual([...CONTROLS, 'none']);
  expect(OPTIONS.precision.choices).toEqual(PRECISIONS);
});
