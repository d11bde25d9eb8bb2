// What `.editorconfig` means to a formatter. The library is the one that Prettier reads it with.
import { type Cache, parseSync } from 'editorconfig-without-wasm';
import * as z from 'zod';
import type { Style } from '../layout/style.js';
import { flag, indentWidth, is, lenient, lineEnding, lineWidth } from './formatter.js';

const propertiesSchema = z.object({
  indent_style: lenient(z.enum(['tab', 'space'])),
  indent_size: indentWidth,
  tab_width: indentWidth,
  max_line_length: z.union([z.literal('off').transform(() => Number.MAX_SAFE_INTEGER), lineWidth]).optional(),
  end_of_line: lineEnding,
  insert_final_newline: flag,
  quote_type: is('single'),
});

/** `file` and `top` are absolute. */
export function editorConfigOf(file: string, top: string, cache: Cache): Partial<Style> {
  const properties = propertiesSchema.parse(parseSync(file, { root: top, cache, unset: true }));
  const { indent_style: indent, indent_size: size, tab_width: tab } = properties;
  return {
    useTabs: indent && indent === 'tab',
    tabWidth: indent === 'space' ? (size ?? tab) : tab,
    printWidth: properties.max_line_length,
    lineEnding: properties.end_of_line,
    finalNewline: properties.insert_final_newline,
    singleQuote: properties.quote_type,
  };
}
