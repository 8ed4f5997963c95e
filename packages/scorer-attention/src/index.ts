export { attention } from './attention';
export { contrastive, contrastivePooled } from './contrastive';
export { qrhead } from './qrhead';
export { observationWindow } from './window';
