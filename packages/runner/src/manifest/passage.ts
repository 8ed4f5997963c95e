import { hashOf } from '@locos/core';

export const PASSAGE_TOKENS = 128;

/** Ordinary prose with nothing to look up. Every benchmark uses it, so that their losses can be compared. */
export const PASSAGE = `Most rivers begin as rain that falls on high ground. Some of the water sinks into the soil, and the rest \
runs downhill in small streams that join one another as they go. Near its source a river is usually narrow and fast, \
and it can carry stones as well as sand. Further down, the land becomes flatter and the current slows, so the heavier \
material settles on the bottom. Over many years this builds a wide plain where crops grow well. For that reason people \
have always settled along the banks, although they have had to live with floods in wet seasons. At last the water \
reaches the sea, where the sun warms it and lifts it back into the air. Clouds form, the wind carries them inland, and \
the whole journey starts again.`;

export const PASSAGE_DIGEST = hashOf(PASSAGE, PASSAGE_TOKENS);
