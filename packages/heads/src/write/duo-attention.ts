import { groupBy, mean } from '@locos/core';
import { averageRanks, foldIntoGroups, largest } from '@locos/core/internal';
import { DUO_CONFIG, DUO_SCORES } from '../duo-attention';
import { scoresGroups } from '../head-file';
import { groupingOf, metaOf } from '../source';
import { type Exporter, wholeGrid } from './export';

/** The tokens that a head without the full cache keeps, as in DuoAttention's published pattern for Llama 3.1. */
const USUAL = { sink: 128, recent: 256, ratio: 0.5 };
const UNTESTED =
  'This pattern has not been tested, and heads that retrieve are often not all that need their cache. "locos compress" tests a head file.';

const pressFor = (
  ratio: number,
): string => `"""kvpress takes no path to a pattern, so this press reads the one in this folder.

press = LocosPress(head_compression_ratio=${ratio})
"""

import json
from pathlib import Path

import numpy as np
from kvpress import DuoAttentionPress

FOLDER = Path(__file__).parent


class LocosPress(DuoAttentionPress):
    @staticmethod
    def load_attention_pattern(model):
        config = json.loads((FOLDER / "${DUO_CONFIG}").read_text("utf-8"))
        scores = np.loadtxt(FOLDER / "${DUO_SCORES}", delimiter="\\t", ndmin=2)
        return config["sink_size"], config["recent_size"], scores
`;

/** DuoAttention clips to [0, 1] and adds noise, under which signed or tiny scores would tie. Ranks survive both. */
export const exportDuoAttention: Exporter = (source, { fold = 'mean', tested }) => {
  const scores = wholeGrid(source);
  const grouped = scoresGroups(source);
  const groups = grouped ? scores : foldIntoGroups(scores, groupingOf(source), fold === 'max' ? largest : mean);
  const ranks = averageRanks(groups.map(({ score }) => score));
  const cells = groups.map(({ layer }, index) => ({ layer, value: ranks[index] / Math.max(1, ranks.length - 1) }));
  const lines = groupBy(cells, ({ layer }) => layer).map((row) => `${row.map(({ value }) => value).join('\t')}\n`);
  const { sink, recent, ratio } = tested ?? USUAL;
  const config = {
    sink_size: sink,
    recent_size: recent,
    locos: { ...metaOf(source), ...(!grouped && { fold }), values: 'ranks', tested_ratio: tested?.ratio ?? null },
  };
  return {
    content: {
      [DUO_SCORES]: lines.join(''),
      [DUO_CONFIG]: `${JSON.stringify(config, null, 2)}\n`,
      'locos_press.py': pressFor(ratio),
    },
    notes: [
      `Each value is a KV group's rank from 0 to 1${grouped ? '' : `, by the ${fold} of its heads' scores`}.`,
      ...(tested ? [] : [UNTESTED]),
    ],
  };
};
