import type { Tools } from './tools';

/** Some of the context's tokens, in order, each with its value. */
export type SparseValues = [token: number, value: number][];

export interface ContextData {
  tokens: string[];
  /** The first is of the whole answer. It also serves a view that has no total effect of its own. */
  views: { label: string; contribution: SparseValues; attention: SparseValues; effect?: SparseValues }[];
}

/** Runs in the browser: shades the context for the view that is chosen, and scrolls to its strongest token. */
export function shadeContext({ tokens, views }: ContextData, { byId, element, table, tooltip, figures }: Tools): void {
  const buttons = Array.from(document.querySelectorAll<HTMLElement>('[data-view]'));
  const shaded = new WeakMap<Element, [kind: string, value: number]>();

  /** Returns the element of the token with the largest value. */
  function paint(kind: 'effect' | 'contribution' | 'attention', values: SparseValues): HTMLElement | undefined {
    const limit = values.reduce((most, [, value]) => Math.max(most, Math.abs(value)), 0);
    const text = document.createDocumentFragment();
    let peak: { value: number; span?: HTMLElement } = { value: -Infinity };
    let next = 0;
    for (const [token, value] of values) {
      const span = element('span', tokens[token]);
      span.className = value < 0 ? 'shade against' : 'shade';
      span.style.setProperty('--level', String(Math.abs(value) / limit));
      shaded.set(span, [kind, value]);
      text.append(tokens.slice(next, token).join(''), span);
      next = token + 1;
      if (value > peak.value) peak = { value, span };
    }
    byId(kind).replaceChildren(text, tokens.slice(next).join(''));
    byId(`${kind}-limit`).textContent = figures(limit);
    return peak.span;
  }

  function show(view: number): void {
    for (const button of buttons) button.setAttribute('aria-pressed', String(Number(button.dataset.view) === view));
    byId('view').textContent = views[view].label;
    const { label, effect } = views[views[view].effect ? view : 0];
    if (effect) {
      byId('effect-view').textContent = label;
      paint('effect', effect);
    }
    paint('attention', views[view].attention);
    const peak = paint('contribution', views[view].contribution);
    const context = byId('context');
    context.scrollTop = (peak?.offsetTop ?? 0) - context.clientHeight / 2;
  }

  for (const button of buttons) button.addEventListener('click', () => show(Number(button.dataset.view)));
  tooltip((_, target) => {
    const [kind, value] = shaded.get(target) ?? [];
    if (kind === undefined || value === undefined) return undefined;
    return table([
      ['Token', kind],
      [target.textContent ?? '', figures(value)],
    ]);
  });
  show(0);
}
