import { BASIC_SITES, type ModelOutline, type Scorer, type Site, serves, userError } from '@locos/core';
import { listExperiments, type StudySettings } from '../settings';

function missingSite(scorer: Scorer, model: ModelOutline): Site | undefined {
  return 'observe' in scorer ? (scorer.observe.sites ?? BASIC_SITES).find((site) => !serves(model, site)) : undefined;
}

/** The study without the optional scorers whose taps the model cannot serve. Any other such scorer is refused. */
export function withServedScorers(study: StudySettings, model: ModelOutline): StudySettings {
  const { detection, adapter, onEvent } = study;
  const problemOf = (scorer: Scorer): string =>
    `The scorer ${scorer.name} taps "${missingSite(scorer, model)}", which the adapter ${adapter.name} cannot serve.`;
  const dropped =
    detection?.scorers.filter((scorer) => detection.optional?.includes(scorer.name) && missingSite(scorer, model)) ??
    [];
  for (const scorer of dropped) onEvent?.({ type: 'note', text: `${problemOf(scorer)} It is left out.` });
  const served = {
    ...study,
    detection: detection && { ...detection, scorers: detection.scorers.filter((scorer) => !dropped.includes(scorer)) },
  };
  const refused = listExperiments(served)
    .flatMap((experiment) => experiment.detection?.scorers ?? [])
    .find((scorer) => missingSite(scorer, model));
  if (refused)
    throw userError('unsupported', `${problemOf(refused)} Choose another \`scorer\` or \`adapter\`.`, 'scorer');
  return served;
}
