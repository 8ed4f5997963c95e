import type { Task } from '../protocol';
import type { Output } from './output';

type Loader = () => Promise<{ perform(task: Task<never>, output: Output): Promise<void> }>;

const study: Loader = () => import('./study/study');

/** What each command does, loaded when it runs. */
export const LOADERS: Record<string, Loader> = {
  run: study,
  detect: study,
  ablate: study,
  eval: study,
  compress: () => import('./study/compress'),
  trials: () => import('./study/trials'),
  'lens fit': () => import('./study/lens'),
  report: () => import('./pages/report'),
  explain: () => import('./pages/explain'),
  compare: () => import('./heads/compare'),
  export: () => import('./heads/export'),
  list: () => import('./plugins/list'),
  'new scorer': () => import('./plugins/new-scorer'),
  submit: () => import('./machine/submit'),
  merge: () => import('./machine/merge'),
  doctor: () => import('./machine/doctor'),
};
