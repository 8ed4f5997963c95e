import { join } from 'node:path';
import { mapValues, rankHeads, type StudyResults } from '@locos/core';
import { listTrials, runStudy, writeReport } from '@locos/runner';
import type { Task, WorkerMessage } from '../protocol';
import { formatColumns, withoutControls } from '../terminal/text';
import { type Listing, listPlugins } from './plugins';
import { promptSettings, studySettings } from './study-settings';

type Send = (message: WorkerMessage) => Promise<void>;

function describePlugins(plugins: Listing[]): string {
  const rows = plugins.flatMap(({ kind, name, description, options }) => [
    [kind, name, description],
    ...Object.entries(options).map(([option, about]) => [
      '',
      '',
      `  --set ${name}.${option}=${about.default ?? ''}: ${about.description}`,
    ]),
  ]);
  return formatColumns(rows);
}

async function describeResults(results: StudyResults, { command }: Task, out: string): Promise<string> {
  const { ablationTable, describeDetection, describeEvaluation, notesOf, topHeadsTable } = await import(
    '@locos/report'
  );
  const { detection, evaluation } = results.run;
  const parts = [
    detection &&
      command !== 'ablate' &&
      command !== 'eval' &&
      `${describeDetection(detection)}\n\n${formatColumns(topHeadsTable(results.scores))}`,
    evaluation &&
      command !== 'detect' &&
      `${describeEvaluation(evaluation, results.rows)}\n\n${formatColumns(ablationTable(results.rows))}`,
    ...notesOf(results),
    `Report: ${join(out, 'report.html')}`,
  ];
  return parts.filter(Boolean).join('\n\n');
}

async function printTrials({ options }: Task, send: Send): Promise<void> {
  const { side, limit, json } = options;
  let separator = '[';
  for await (const trial of listTrials({ ...promptSettings(options), side, limit, onEvent: send })) {
    await send({ type: 'output', text: `${json ? separator : ''}${JSON.stringify(trial)}\n` });
    separator = ',';
  }
  if (json) await send({ type: 'output', text: ']\n' });
}

export async function perform(task: Task, send: Send): Promise<void> {
  const { command, options } = task;
  const print = (text: string): Promise<void> => send({ type: 'output', text: `${withoutControls(text)}\n` });
  if (command === 'trials') return printTrials(task, send);
  if (command === 'list') return print(options.json ? JSON.stringify(listPlugins()) : describePlugins(listPlugins()));

  const settings = command === 'report' ? undefined : studySettings(task);
  const out = settings?.out ?? String(options.out);
  const results = await (settings ? runStudy({ ...settings, onEvent: send }) : writeReport(out));
  if (!options.json) return print(await describeResults(results, task, out));
  const { run, scores, rows } = results;
  await print(
    JSON.stringify({
      out,
      report: join(out, 'report.html'),
      run,
      scores: mapValues(scores, (heads) => rankHeads(heads)),
      rows,
    }),
  );
}
