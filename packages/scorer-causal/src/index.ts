export { causal } from './causal';
export { knockout } from './knockout';
