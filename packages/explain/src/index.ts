export { explain } from './explain';
export type { ExplainSettings } from './settings';
