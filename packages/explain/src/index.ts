export { explain } from './explain';
export type { AblatedAnswer, ContextToken, ExplainSettings, Explanation, Shading, WritingHead } from './explanation';
