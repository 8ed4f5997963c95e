export * from './read';
export * from './tensor';
export * from './values';
export * from './write';
