export * from './calibration';
export * from './conditions';
export * from './engines';
export * from './selection';
export * from './smallest-set';
