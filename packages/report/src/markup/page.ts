import { createHash } from 'node:crypto';
import { tools } from '../browser/tools';
import { type Content, Html, html } from './html';
import { STYLE } from './style';

export interface Page<Data> {
  title: string;
  body: Content;
  data: Data;
  /** Its source is written into the page, so it may use nothing but its arguments and the browser's globals. */
  script(data: Data, helpers: ReturnType<typeof tools>): void;
}

/** One self-contained file. Its policy allows no request, and no script but its own. */
export function renderPage<Data>({ title, body, data, script }: Page<Data>): string {
  const source = `(${script})(JSON.parse(document.getElementById('data').textContent), (${tools})());`;
  const hash = createHash('sha256').update(source).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; base-uri 'none'`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${new Html(policy)}">
<title>${title}</title><style>${STYLE}</style></head>
<body><h1>${title}</h1>
${body}
<div id="tip" role="tooltip" hidden></div>
<script type="application/json" id="data">${new Html(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>
<script>${new Html(source)}</script>
</body></html>
`.markup;
}
