// package.json and tsconfig.json. The readers of ../../manifest.ts would bring YAML, TOML and all of zod into a hook.

import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import * as z from 'zod/mini';
import { positionAt } from '../../../model/formats/text.js';
import { CAUSES } from '../import.js';
import type { Lookup } from '../lookup.js';

/** A field of another type is taken as absent, as the tools that read these files mostly do. */
export const lenient = <T extends z.core.SomeType>(schema: T) => z.catch(z.optional(schema), undefined);

/** Null for a file that is absent or broken. */
export async function readSettings<T>(lookup: Lookup, path: string, schema: z.ZodMiniType<T>): Promise<T | null> {
  const text = await lookup.text(path);
  if (text === null) return null;
  const errors: ParseError[] = [];
  try {
    const json: unknown = parseJsonc(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) return lookup.fault(path, positionAt(text, errors[0].offset).line, 'is not valid JSON');
    return schema.safeParse(json ?? {}).data ?? lookup.fault(path, 1, 'is not a JSON object');
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return lookup.fault(path, 1, CAUSES.nesting);
  }
}
