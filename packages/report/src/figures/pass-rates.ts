import type { StageRecord, StudyResults } from '@locos/core';
import { ascending, experimentsOf, percent } from '@locos/core/internal';
import { type Chart, chartName } from '../charts/chart';
import { drawMatrix } from '../charts/matrix';
import { COLOURS } from '../charts/palette';
import { experimentLabel } from '../study/sweeps';

function passRateChart(record: StageRecord, stage: string, experiment?: string): Chart {
  const cells = record.passRates;
  const domain = (key: 'length' | 'depth'): string[] => ascending(cells.map((cell) => cell[key])).map(String);
  const entries = cells.map(({ length, depth, passed, run }) => ({
    x: String(depth),
    y: String(length),
    value: passed / run,
    text: percent(passed / run),
  }));
  return {
    name: chartName('length-depth', stage, experiment),
    title: `Trials passed on ${experimentLabel(record, experiment)}: ${stage}`,
    subtitle: `With nothing ablated: ${record.trials.passed} of ${record.trials.run} in all.`,
    rows: cells.map(({ length, depth, passed, run }) => ({ length, depth, passed, run })),
    ...drawMatrix(
      entries,
      {
        x: { label: 'Depth of the needle (%)', domain: domain('depth') },
        y: { label: 'Tokens', domain: domain('length') },
      },
      [COLOURS[2]],
    ),
  };
}

/** Forced answers always pass, and a question without a context has no depth. */
export function passRateCharts({ run }: StudyResults): Chart[] {
  return experimentsOf(run).flatMap(({ name, detection, evaluation }) =>
    Object.entries({ detection, evaluation }).flatMap(([stage, record]) =>
      record && record.passRates.length > 1 && record.settings.answers !== 'forced' && record.role !== 'control'
        ? passRateChart(record, stage, name)
        : [],
    ),
  );
}
