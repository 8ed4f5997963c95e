import { Agreement, Explanation, StudyResults } from "@locos/core";
declare class Html {
  readonly markup: string;
  constructor(markup: string);
}
declare function buildReport(studies: Study[]): Report;
declare function renderExplanation(explanation: Explanation): {
  html: string;
  csv: string;
};
declare function renderReport(results: StudyResults): string;
interface Figure {
  name: string;
  title: string;
  inline: Html;
  svg: string;
  csv: string;
}
interface Report {
  html: string;
  figures: Pick<Figure, 'name' | 'title' | 'svg' | 'csv'>[];
}
interface Study {
  label: string;
  results: StudyResults;
  agreements?: (Agreement & {
    scorer: string;
  })[];
}
export {
  Report,
  Study,
  buildReport,
  renderExplanation,
  renderReport,
};
