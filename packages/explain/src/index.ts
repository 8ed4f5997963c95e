export { explain } from './explain';
export type * from './explanation';
