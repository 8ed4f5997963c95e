export * from './check-fit';
export * from './head-file';
export * from './write/head-sets';
