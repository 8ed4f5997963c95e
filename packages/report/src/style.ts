import { Html } from './html';

export const STYLE = new Html(`
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 960px; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; }
h2 { font-size: 1.2rem; margin-top: 2.5rem; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr)); gap: 1rem 2rem; }
figure { margin: 0; }
figcaption { font-weight: 600; }
.key { font-weight: 400; margin-right: 1rem; white-space: nowrap; }
.swatch { display: inline-block; width: 0.8em; height: 0.8em; margin: 0 0.3em; }
.ramp { width: 6em; background: linear-gradient(90deg, #053061, #6bacd1, #f2efee, #e48268, #67001f); }
.note { border-left: 3px solid #e69f00; padding-left: 0.7rem; }
.scroll, pre { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.85rem; font-variant-numeric: tabular-nums; margin: 1rem 0; }
th, td { padding: 0.15rem 1rem 0.15rem 0; text-align: left; white-space: nowrap; border-bottom: 1px solid #8884; }
`);
