export { analyse } from './analyse';
export { testRows } from './test-rows';
