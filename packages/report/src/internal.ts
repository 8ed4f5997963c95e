export { type Answer, answerOf } from './words/answer';
export { explanationTables } from './words/explanation';
export { type Block, compareStudies, summarise } from './words/summary';
