export * from './read';
export * from './tensor';
export * from './write';
