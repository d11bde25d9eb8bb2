import * as z from 'zod';
import type { Style } from '../layout/style.js';

export type Language = 'json' | 'markdown' | 'yaml';

export interface FormattedFile {
  /** From the folder of the formatter's configuration. */
  path: string;
  language: Language;
  /** What `.editorconfig` says of it. */
  editorConfig: Partial<Style>;
}

/** What a configuration sets for a file, or null if the formatter passes over that file. */
export type SettingsOf = (file: FormattedFile) => Partial<Style> | null;

export interface Formatter {
  defaults: Style;
  /** The names of its configuration, in its own order. */
  files: readonly string[];
  /** The key of `package.json` that may hold its configuration. */
  manifestKey?: string;
  /** The package by which a repository with no configuration has it. */
  dependency: string;
  /** `layers` are a configuration, after those that it extends. */
  configure(layers: readonly unknown[], folder: string): SettingsOf;
}

/** A wrong value is the formatter's to report. Here it counts as not set. */
export const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined);

export const flag = lenient(z.boolean());
export const indentWidth = lenient(z.int().min(0).max(24));
export const lineWidth = lenient(z.int().min(1));
export const globs = lenient(z.union([z.string().transform((glob) => [glob]), z.array(z.string())]));

const LINE_ENDINGS = { lf: '\n', crlf: '\r\n', cr: '\r', auto: '\n' };

export const lineEnding = lenient(z.enum(['lf', 'crlf', 'cr', 'auto']).transform((name) => LINE_ENDINGS[name]));

/** Whether a setting has this value, if it has any. */
export const is = (value: string): z.ZodType<boolean | undefined> =>
  lenient(z.string().transform((given) => given === value));

/** Later settings win, where they are set. */
export const merged = <T extends object>(...settings: readonly (Partial<T> | undefined)[]): Partial<T> =>
  Object.assign(
    {},
    ...settings.map((each = {}) => Object.fromEntries(Object.entries(each).filter(([, value]) => value !== undefined))),
  );
