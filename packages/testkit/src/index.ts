export { checkPlugin } from './check-plugin';
export { type Script, scriptedAdapter, scriptedModel } from './scripted-model';
export { wordTokenizer } from './word-tokenizer';
