export * from './devices/adapter';
export * from './devices/choose';
export * from './devices/match';
export * from './devices/parse-devices';
export * from './devices/speed-test';
export * from './model/memory-plan';
