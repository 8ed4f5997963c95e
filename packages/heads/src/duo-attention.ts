/** The files of a DuoAttention folder. */
export const DUO_SCORES = 'full_attention_heads.tsv';
export const DUO_CONFIG = 'config.json';
