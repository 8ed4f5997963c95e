export * from './check-fit';
export * from './head-file';
