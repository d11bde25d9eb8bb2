import type { Content } from '../../git/tree.js';
import type { ReadingFault } from '../../model/dependency.js';
import { decodeText } from '../../model/formats/encoding.js';
import { positionAt } from '../../model/formats/text.js';
import { LIMITS, tooLarge } from '../../model/limits.js';
import { type Import, LONGEST_NAME, type Scanned, type Scanner } from './import.js';
import { type Language, languageOf } from './languages.js';

const SCANNERS: Record<Language['id'], () => Promise<Scanner>> = {
  javascript: async () => (await import('./javascript/scan.js')).scanJavaScript,
  python: async () => (await import('./python/scan.js')).scanPython,
  go: async () => (await import('./go/scan.js')).scanGo,
  java: async () => (await import('./jvm/scan.js')).scanJvm,
  kotlin: async () => (await import('./jvm/scan.js')).scanJvm,
};

const ZERO_BYTES = 'has zero bytes, like a binary file or UTF-16 with no byte-order mark';

function placed(from: string, text: string, found: Scanned['imports']): Import[] {
  const byName = new Map<string, Import>();
  let line = 1;
  let lineEnd = text.indexOf('\n');
  for (const { at, ...imported } of found.toSorted((a, b) => a.at - b.at)) {
    for (; lineEnd !== -1 && lineEnd < at; lineEnd = text.indexOf('\n', lineEnd + 1)) line += 1;
    const { name } = imported;
    if (name.length <= LONGEST_NAME && !byName.has(name)) byName.set(name, { from, line, ...imported });
  }
  return [...byName.values()];
}

/** A file with a fault still gives the imports that could be read. Files of other languages are passed over. */
export async function scanImports(
  files: ReadonlyMap<string, Content>,
): Promise<{ imports: Import[]; faults: ReadingFault[] }> {
  const imports: Import[][] = [];
  const faults: ReadingFault[] = [];
  for (const [path, content] of files) {
    const language = languageOf(path);
    if (language === null) continue;
    const size = 'bytes' in content ? content.bytes.length : content.size;
    if (!('bytes' in content) || size > LIMITS.sourceBytes) {
      faults.push({ path, line: 1, cause: tooLarge(size, LIMITS.sourceBytes) });
      continue;
    }
    const text = decodeText(content.bytes).replace(/\r\n?/g, '\n');
    const scanned = (await SCANNERS[language.id]())(text, path);
    imports.push(placed(path, text, scanned.imports));
    if (scanned.fault === null) continue;
    const { at, cause } = text.includes('\0') ? { at: 0, cause: ZERO_BYTES } : scanned.fault;
    faults.push({ path, line: positionAt(text, at).line, cause });
  }
  return { imports: imports.flat(), faults };
}
