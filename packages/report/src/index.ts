export { renderExplanation } from './pages/explain-page';
export { buildReport, type Report, renderReport, type Study } from './pages/report-page';
