export { causal } from './causal';
export { gradient } from './gradient';
export { knockout } from './knockout';
