// The page as one file. Its markup is fixed: whatever users wrote reaches it only as data for its script.

import { createHash } from 'node:crypto';
import type { PageData } from '../page-data.js';
import { printable } from './escape.js';

// The build replaces these with what it makes of src/page/. The script defines `writeset.show`.
const SCRIPT = '__WRITESET_PAGE_SCRIPT__';
const STYLE = '__WRITESET_PAGE_STYLE__';

/** Only the lines of a piece of advice keep their breaks. */
function shown(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return key === 'text' || key === 'policy' ? value.split('\n').map(printable).join('\n') : printable(value);
}

/** Inside a script, HTML gives a meaning only to what starts with "<". */
const scriptLiteral = (data: PageData): string => JSON.stringify(data, shown).replaceAll('<', '\\u003c');

const allowed = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export function renderPage(data: PageData): string {
  const call = `writeset.show(${scriptLiteral(data)});`;
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(SCRIPT)} ${allowed(call)}`,
    `style-src ${allowed(STYLE)}`,
    // For the empty icon, without which a browser asks the server for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>writeset ${data.audit ? 'audit' : 'map'}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript. Use --format text to get the same without it.</noscript>
<script>${SCRIPT}</script>
<script>${call}</script>
</body>
</html>
`;
}
