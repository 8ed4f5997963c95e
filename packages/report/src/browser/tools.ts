export interface Tools {
  byId(id: string): HTMLElement;
  /** Strings become text, never markup. */
  element(tag: string, ...children: (Node | string)[]): HTMLElement;
  table(rows: string[][]): HTMLElement;
  /** Shows what `describe` returns beside the pointer. */
  tooltip(describe: (event: MouseEvent, target: Element) => Node | undefined): void;
  figures(value: number): string;
}

/** Runs in the browser, and is handed to each page's script. */
export function tools(): Tools {
  const byId: Tools['byId'] = (id) => document.getElementById(id) as HTMLElement;
  const element: Tools['element'] = (tag, ...children) => {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  };
  return {
    byId,
    element,
    table: (rows) =>
      element(
        'table',
        ...rows.map((row, index) => element('tr', ...row.map((cell) => element(index === 0 ? 'th' : 'td', cell)))),
      ),
    tooltip(describe) {
      const tip = byId('tip');
      const place = (pointer: number, size: number, room: number): string =>
        `${Math.max(0, pointer + 16 + size < room ? pointer + 16 : pointer - 16 - size)}px`;
      for (const type of ['click', 'scroll'])
        document.addEventListener(type, () => tip.toggleAttribute('hidden', true));
      document.addEventListener('mousemove', (event) => {
        const content = describe(event, event.target as Element);
        tip.hidden = !content;
        if (!content) return;
        tip.replaceChildren(content);
        tip.style.left = place(event.clientX, tip.offsetWidth, innerWidth);
        tip.style.top = place(event.clientY, tip.offsetHeight, innerHeight);
      });
    },
    figures: (value) => String(Number(value.toPrecision(3))),
  };
}
