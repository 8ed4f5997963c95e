export { renderReport } from './render-report';
export { ablationTable, describeDetection, describeEvaluation, notesOf, topHeadsTable } from './summary';
