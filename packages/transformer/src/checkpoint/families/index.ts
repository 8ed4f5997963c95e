import type { Family } from './family';
import { gemma2 } from './gemma2';
import { gemma3 } from './gemma3';
import { gptNeox } from './gpt-neox';
import { gpt2 } from './gpt2';
import { granite } from './granite';
import { llama } from './llama';
import { mistral } from './mistral';
import { mixtral } from './mixtral';
import { olmo2 } from './olmo2';
import { olmo3 } from './olmo3';
import { phi3 } from './phi3';
import { qwen2 } from './qwen2';
import { qwen3 } from './qwen3';
import { qwen3Moe } from './qwen3-moe';
import { smollm3 } from './smollm3';

export const FAMILIES: readonly Family[] = [
  llama,
  smollm3,
  granite,
  mistral,
  mixtral,
  qwen2,
  qwen3,
  qwen3Moe,
  olmo2,
  olmo3,
  gemma2,
  gemma3,
  phi3,
  gpt2,
  gptNeox,
];
