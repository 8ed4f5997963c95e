export { renderExplanation } from './pages/explain-page';
export { buildReport, type Report, renderReport, type Study } from './pages/report-page';
export { type Answer, answerOf } from './words/answer';
export { explanationTables, type ShownExplanation } from './words/explanation';
export { type Block, compareStudies, summarise } from './words/summary';
