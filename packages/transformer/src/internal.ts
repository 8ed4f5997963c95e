export { devicesOf } from './devices/adapter';
export { reasonOf } from './devices/choose';
export { matchDevice } from './devices/match';
export { type NamedDevice, parseDevices } from './devices/parse-devices';
export { assertFaster } from './devices/speed-test';
export { defaultMemory } from './model/memory-plan';
