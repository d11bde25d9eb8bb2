// The page's script and style sheet, as two strings for the command's bundle to hold.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import { licencesOf } from './licences.mjs';

const folder = new URL('../src/page/', import.meta.url);

/** Returns the source files too, for their licences. */
export async function buildPage() {
  const build = await rolldown({
    input: fileURLToPath(new URL('main.tsx', folder)),
    platform: 'browser',
    transform: { target: 'es2023' },
    onwarn: ({ message }) => {
      throw new Error(message);
    },
  });
  const [{ code, moduleIds }] = (await build.generate({ format: 'iife', name: 'writeset', minify: true })).output;
  // HTML would replace a raw NUL, which the minifier leaves in strings.
  const escaped = code.replaceAll('\0', '\\x00');
  // Each page is a copy of these libraries, so it carries their notices.
  const script = `${escaped}\n/*\n${licencesOf(moduleIds).replaceAll('*/', '* /')}*/`;
  const style = readFileSync(new URL('page.css', folder), 'utf8');
  if (/<(?:!--|\/?script|\/style)|\r/i.test(script + style)) throw new Error('HTML would not keep the page as it is.');
  return { script, style, files: moduleIds };
}
