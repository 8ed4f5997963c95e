export { type AttendOne, attendEach } from './attend-each';
export { linearBackInSlices, type SliceProducts } from './linear-back';
export { hostMemory } from './memory';
export { alignedFloats, Scratch } from './scratch';
export { type BlockDots, hostTaps, type TapArithmetic } from './taps';
export { measureSpeed, pause } from './timing';
export { HOST_TRAITS } from './traits';
export { type AttendedBlock, HIDDEN } from './visible-blocks';
