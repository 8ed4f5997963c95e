export { deviceAdapter } from './adapter';
export { reasonOf } from './choose';
export type { BackendSettings, Device, Presence } from './device';
export { matchDevice } from './match';
export { SeveralDevicesError } from './parse-devices';
export { assertFaster } from './speed-test';
