import type { Message } from '@locos/core';
import { compileJinja } from './python-jinja';

/** The date that templates are given, so that a prompt is the same each day. It is Llama 3's own fallback. */
const FIXED_DATE: Record<string, string> = {
  a: 'Fri',
  A: 'Friday',
  d: '26',
  e: '26',
  b: 'Jul',
  B: 'July',
  m: '07',
  y: '24',
  Y: '2024',
  F: '2024-07-26',
  H: '00',
  I: '12',
  M: '00',
  S: '00',
  T: '00:00:00',
  p: 'AM',
  z: '',
  Z: '',
  '%': '%',
};

function formatFixedDate(format: string): string {
  return format.replace(/%(-?)(.)/g, (directive, unpadded, letter) => {
    const value = FIXED_DATE[letter] ?? directive;
    return unpadded ? value.replace(/^0/, '') : value;
  });
}

export type Render = (messages: readonly Message[], flags: { generationPrompt: boolean; thinking: boolean }) => string;

/** Renders with the variables that transformers gives a template. One that is broken fails only when it is used. */
export function createRender(source: string, specialTokens: Record<string, string>): Render {
  let template: ReturnType<typeof compileJinja> | undefined;
  return (messages, { generationPrompt, thinking }) => {
    // The library lets none of its own functions be replaced.
    template ??= compileJinja(source.replaceAll('strftime_now', 'fixed_date'));
    return template({
      ...specialTokens,
      messages,
      tools: null,
      documents: null,
      add_generation_prompt: generationPrompt,
      enable_thinking: thinking,
      fixed_date: formatFixedDate,
    });
  };
}
