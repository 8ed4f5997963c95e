export type { Explanation } from '@locos/core';
export { explain } from './explain';
export type { ExplainSettings } from './settings';
