import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { formatHead, hashOf, readTextFile, writeWhole } from '@locos/core';
import { type ExplainSettings, type Explanation, explain } from '@locos/explain';
import { assertOptionsUsed, configure, openModel, pick } from '@locos/runner';
import type { ModelOptions } from '../../command-line/common-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import { formatCommand } from '../../terminal/command-line';
import { shadeContext } from '../../terminal/shading';
import { formatBlocks, oneLine } from '../../terminal/text';
import type { Output } from '../command';
import { modelSettings } from '../study/model-settings';

interface ExplainOptions extends ModelOptions {
  context: string;
  question: string;
  top?: number;
  ablate?: boolean;
  mode?: string;
  maxNewTokens?: number;
  out?: string;
}

function toJson({ answer, tokens, heads, ablations, model, question }: Explanation): object {
  return {
    model,
    question,
    answer,
    heads: heads.map(({ layer, head, score, attention }) => ({ head: formatHead({ layer, head }), score, attention })),
    tokens,
    ablations,
  };
}

function reportProgress(output: Output): ExplainSettings['onProgress'] {
  let current = { stage: '', started: 0 };
  return (stage, done, total) => {
    if (stage !== current.stage) current = { stage, started: performance.now() };
    if (done === 0) return;
    const tokensPerSecond = (1000 * done) / (performance.now() - current.started);
    const secondsLeft = (total - done) / tokensPerSecond;
    output.onEvent({ type: 'progress', stage, done: Math.floor(done), total, tokensPerSecond, secondsLeft });
  };
}

export async function perform({ options, argv }: Task<ExplainOptions>, output: Output): Promise<void> {
  // A study's `ablate` is a list of rankings, so this command's flag must not reach the settings.
  const { question, top, ablate, mode = 'query-mean', maxNewTokens, ...rest } = options;
  const context = await readTextFile(options.context);
  const plugins = await loadPlugins(options);
  const settings = modelSettings(rest, plugins);
  const engine = ablate ? configure(pick(plugins.engines, mode, '--mode'), settings) : undefined;
  assertOptionsUsed([options.set], engine ? [settings.adapter, engine.plugin] : [settings.adapter]);
  const asked = { context, question, top, maxNewTokens };
  const { out = join('results', `explain-${hashOf(settings.model, asked, engine?.identity).slice(0, 8)}`) } = options;
  // A folder that cannot be made is refused before the work, not after it.
  if (options.out !== undefined) await mkdir(out, { recursive: true });

  const explanation = await explain(await openModel({ ...settings, onEvent: output.onEvent }), {
    ...asked,
    ablation: engine && { engine: engine.plugin, options: engine.options },
    onProgress: reportProgress(output),
  });
  const { explanationTables, renderExplanation } = await import('@locos/report');
  const { html, csv } = renderExplanation(explanation);
  const page = join(out, 'explain.html');
  await Promise.all([writeWhole(page, html), writeWhole(join(out, 'explain.csv'), csv)]);

  await output.result({ out, page, ...toJson(explanation) }, () => {
    const { heads, ablations } = explanationTables(explanation);
    const next = ablate
      ? `Next, test the heads on many prompts: ${formatCommand(['run', '--model', settings.model])}`
      : `Next, ask again without these heads: ${formatCommand([...argv, '--ablate'])}`;
    return formatBlocks([
      `Answer: ${oneLine(explanation.answer)}`,
      heads,
      shadeContext(explanation.tokens),
      ...(ablations ? [ablations] : []),
      `Page: ${page}\n${next}`,
    ]);
  });
}
