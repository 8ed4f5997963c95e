export { deviceAdapter } from './adapter';
export { reasonOf } from './choose';
export type { BackendSettings, Device, Presence } from './device';
export { matchDevice } from './match';
export { assertFaster } from './race';
export { SeveralDevicesError } from './request';
