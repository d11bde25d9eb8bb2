import { readKeyLine } from '../../declaration/key-lines.js';
import { shownLines } from '../../declaration/shown-lines.js';
import { withParagraph } from '../../edit/saved-text.js';
import { decodeText } from '../../model/formats/encoding.js';
import { whyUnwritable } from '../ignored.js';
import type { ProjectPlan } from '../plan.js';

const DEFAULT = '.github/pull_request_template.md';
const TEMPLATE = /^(?:\.github\/|docs\/)?pull_request_template(?:\.md|\.txt|\/[^/]+\.md)?$/i;

/** A key with no value declares nothing, so an author who leaves it alone keeps their commits' trailers. */
const PARAGRAPH = `<!-- Name the Modules that this change writes, split at commas. Leave it empty if your commits name them. -->

Modules:
`;

const asksForModules = (bytes: Buffer): boolean =>
  shownLines(decodeText(bytes)).some(({ text }) => readKeyLine(text)?.key === 'modules');

function withModulesLine(bytes: Buffer): Buffer {
  if (asksForModules(bytes)) return bytes;
  const appended = withParagraph(bytes, PARAGRAPH);
  // A template that ends inside a code fence would hide the line.
  return asksForModules(appended) ? appended : withParagraph(bytes, PARAGRAPH, 'first');
}

/** Gives every pull request template a `Modules:` line. Returns a note for each that cannot have one. */
export async function addModulesLine(plan: ProjectPlan): Promise<string[]> {
  const top = plan.fromTop;
  const templates = [...(await top.files()).keys()].filter((path) => TEMPLATE.test(path));
  const notes: string[] = [];
  for (const path of templates.length > 0 ? templates : [DEFAULT]) {
    const obstacle = templates.length > 0 ? top.obstacleTo(path) : await whyUnwritable(top, path);
    if (obstacle !== null)
      notes.push(`${path} was left alone, since ${obstacle}. Give your pull request template a "Modules:" line`);
    else if (templates.length > 0) await top.change(path, withModulesLine);
    else top.create(path, PARAGRAPH);
  }
  return notes;
}
