// A report as `writeset check` prints it.
import { PULL_REQUEST } from '../../src/judge/setting.js';
import { renderText } from '../../src/render/text.js';
import { paletteFor } from '../../src/render/text-findings.js';

export { renderMarkdown as asMarkdown } from '../../src/render/markdown.js';

export const asText = (report, isColoured = false) =>
  renderText(report, {
    palette: paletteFor(isColoured),
    setting: { ...PULL_REQUEST, venue: 'worktree', restoreFrom: 'BASE', branch: 'f' },
  });
