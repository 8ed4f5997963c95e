import type { Family } from './family';
import { gemma3 } from './gemma3';
import { llama } from './llama';
import { mistral } from './mistral';
import { olmo2 } from './olmo2';
import { olmo3 } from './olmo3';
import { qwen2 } from './qwen2';
import { qwen3 } from './qwen3';

export const FAMILIES: readonly Family[] = [llama, mistral, qwen2, qwen3, olmo2, olmo3, gemma3];
