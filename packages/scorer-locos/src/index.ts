export { dla } from './dla';
export { fitLens, type LensFit } from './lens/fit-lens';
export { locosLens } from './lens/locos-lens';
export { locos } from './locos';
export { locosNormed } from './locos-normed';
