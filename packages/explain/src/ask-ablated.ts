import { layerMatchedHeads, meansByHead, promptMeans } from '@locos/ablation';
import { formatHead, type Head, type Model, mapOutcomes, type Request, type RunOptions, sum } from '@locos/core';
import type { AblatedAnswer, ExplainSettings } from './explanation';
import type { Prompt } from './prompt';

const CONTROL_SEED = 42;

export interface AblatedQuestion {
  prompt: Prompt;
  maxTokens: number;
  /** The unablated answer. */
  said: number[];
  top: Head[];
  ablation: NonNullable<ExplainSettings['ablation']>;
  stage(name: string): RunOptions;
}

/** Asks again without the top heads, and without a control. Means are taken over this one prompt's tokens. */
export async function askAblated(
  model: Model,
  { prompt: { tokens, spans }, maxTokens, said, top, ablation: { engine, options }, stage }: AblatedQuestion,
): Promise<AblatedAnswer[]> {
  const { shape } = model;
  const [means] = engine.calibration ? await promptMeans(model, engine.calibration, [tokens], stage('calibrate')) : [];
  const meanOf = meansByHead(means, shape);
  const sets = [top, layerMatchedHeads(shape, top, CONTROL_SEED)];
  const requests = sets.flatMap((heads): Request[] => {
    const common = { tokens, interventions: engine.interventions({ heads, shape, meanOf, spans, options }) };
    return [
      { ...common, continuation: { kind: 'greedy', maxTokens, stop: 'line', draft: said } },
      { ...common, continuation: { kind: 'forced', tokens: said } },
    ];
  });
  const ended = await mapOutcomes(
    model,
    requests,
    ({ steps, text }) => ({ text, logProb: sum(steps.map(({ logProb }) => logProb)) }),
    stage('ablate'),
  );
  return sets.map((heads, place) => ({
    heads: place === 0 ? 'top' : 'layer-matched',
    ablated: heads.map(formatHead),
    mode: engine.name,
    answer: ended[2 * place].text.trim(),
    logProb: ended[2 * place + 1].logProb,
  }));
}
