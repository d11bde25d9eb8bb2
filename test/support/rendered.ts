// A report as `writeset check` prints it.
import { renderText } from '../../src/report/render/text.js';
import { paletteFor } from '../../src/report/render/text-findings.js';
import { FIX_CONTEXT } from './memory.js';

export { renderMarkdown as asMarkdown } from '../../src/report/render/markdown.js';

export const asText = (report, isColoured = false) =>
  renderText(report, { palette: paletteFor(isColoured), fixContext: FIX_CONTEXT });
