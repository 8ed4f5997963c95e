export * from './order';
export * from './plan-trials';
export * from './pose-question';
