import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Explanation, formatHead, hashOf } from '@locos/core';
import { readTextFile } from '@locos/core/internal';
import { type ExplainSettings, explain } from '@locos/explain';
import { openModel } from '@locos/runner';
import { assertOptionsUsed, configure, pick, timeProgress } from '@locos/runner/internal';
import { OPTIONS } from '@locos/runner/options';
import { formatTask } from '../../command-line/format-task';
import type { StudyOptions } from '../../command-line/study-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import { formatCommand } from '../../terminal/command-line';
import { shadeContext } from '../../terminal/shading';
import { formatBlocks, oneLine } from '../../terminal/text';
import type { Output } from '../output';
import { modelSettings } from '../study/settings';

const PAGE = 'explain.html';
const TOKENS = 'explain.csv';

interface ExplainOptions extends StudyOptions, Pick<ExplainSettings, 'context' | 'question' | 'top'> {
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

export async function perform({ options, argv }: Task<ExplainOptions>, output: Output): Promise<void> {
  // A study's `ablate` is a list of rankings, so this command's flag must not reach the settings.
  const { question, top, ablate, mode = OPTIONS.mode.default, maxNewTokens, ...rest } = options;
  const context = await readTextFile(options.context);
  const plugins = await loadPlugins(options);
  const settings = modelSettings(rest, plugins);
  const engine = ablate ? configure(pick(plugins.engines, mode, 'mode'), settings) : undefined;
  assertOptionsUsed([options.set], engine ? [settings.adapter, engine.plugin] : [settings.adapter]);
  const asked = { context, question, top, maxNewTokens };
  const { out = join('results', `explain-${hashOf(settings.model, asked, engine?.identity).slice(0, 8)}`) } = options;
  // A folder that could not take the files is refused before the work, not after it.
  if (options.out !== undefined) await mkdir(out, { recursive: true });
  await output.folder(out).checkAll([PAGE, TOKENS]);

  const explanation = await explain(await openModel({ ...settings, onEvent: output.onEvent }), {
    ...asked,
    ablation: engine && { engine: engine.plugin, options: engine.options },
    onProgress: timeProgress(output.onEvent),
  });
  const { renderExplanation } = await import('@locos/report');
  const { explanationTables } = await import('@locos/report/internal');
  const { html, csv } = renderExplanation(explanation);
  const page = join(out, PAGE);
  await output.folder(out).update(
    new Map([
      [PAGE, html],
      [TOKENS, csv],
    ]),
  );

  await output.result({ out, page, ...toJson(explanation) }, () => {
    const { heads, ablations } = explanationTables(explanation);
    const next = ablate
      ? `Next, test the heads on many prompts: ${formatTask('run', { ...rest, out: undefined })}`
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
