/** Orange against blue, fading to the page's own colour at zero. */
export const SIGNED = { positive: '#c8400a', negative: '#0b66b0' };

import { Html } from './html';

export const STYLE = new Html(`
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  --ink: #1c1f24; --paper: #fff; --faint: #5b626b; --card: #f3f5f7; --line: #8884;
  --positive: ${SIGNED.positive}; --negative: ${SIGNED.negative}; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e7eb; --paper: #15171b; --faint: #a0a7b0; --card: #21252b; --positive: #ff8a3d; --negative: #4aa8f0; }
}
body { max-width: 1248px; margin: 2rem auto 6rem; padding: 0 1rem; }
h1 { font-size: 1.6rem; }
h2 { font-size: 1.25rem; margin: 2.5rem 0 0.4rem; padding-top: 1rem; border-top: 1px solid var(--line); }
h3 { font-size: 1rem; margin: 1.2rem 0 0.3rem; }
h1, h3, p, li { overflow-wrap: anywhere; }
p, ul { max-width: 62rem; margin: 0.5rem 0; }
a, summary { color: var(--negative); }
nav { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin-top: 1rem; }
summary { cursor: pointer; margin: 0.5rem 0; }
.answer { background: var(--card); border-radius: 8px; padding: 0.6rem 1.2rem; margin: 1rem 0; }
.answer p { max-width: none; }
.verdict { font-size: 1.15rem; font-weight: 600; }
.meaning { font-size: 1.05rem; }
.faint { color: var(--faint); }
.note { border-left: 3px solid #e69f00; padding-left: 0.7rem; }
.figures { display: flex; flex-wrap: wrap; gap: 1.5rem 24px; margin: 1rem 0; }
figure { margin: 0; max-width: 100%; }
figure svg { display: block; max-width: 100%; height: auto; }
figcaption { font-size: 0.75rem; color: var(--faint); }
svg .positive { stroke: var(--positive); }
svg .negative { stroke: var(--negative); }
[data-grid] { cursor: crosshair; }
.scroll, pre { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.85rem; font-variant-numeric: tabular-nums; margin: 0.6rem 0; }
th, td { padding: 0.2rem 1.1rem 0.2rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line); }
td { white-space: nowrap; }
.prose td, #chosen td:is(:nth-child(2), :last-child) { white-space: normal; overflow-wrap: anywhere; }
.wrong { color: var(--positive); }
button { font: inherit; color: inherit; background: none; border: 1px solid #8888; border-radius: 4px; cursor: pointer; padding: 0 0.4rem; white-space: pre; }
button:hover, button[aria-pressed="true"] { background: var(--ink); color: var(--paper); }
#tip, #chosen { position: fixed; background: var(--card); border: 1px solid #8888; border-radius: 6px; padding: 0.4rem 0.8rem; box-shadow: 0 2px 12px #0004; }
#tip { pointer-events: none; z-index: 2; }
#tip table { margin: 0; font-size: 0.8rem; }
#chosen { right: 1rem; bottom: 1rem; max-width: min(56rem, 90vw); max-height: 60vh; overflow: auto; }
#chosen > button { float: right; }
.beside { display: flex; flex-wrap: wrap; gap: 0 3rem; }
.choices { max-width: none; line-height: 2; }
.panes { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 0 2rem; }
#context { position: relative; max-height: 70vh; overflow-y: auto; border: 1px solid var(--line); border-radius: 6px; padding: 0.6rem; }
#context > div { white-space: pre-wrap; overflow-wrap: anywhere; line-height: 1.7; }
.shade { color: var(--ink); border-radius: 2px; background: color-mix(in srgb, var(--positive) calc(var(--level) * 65%), transparent); }
.shade.against { --positive: var(--negative); }
`);
