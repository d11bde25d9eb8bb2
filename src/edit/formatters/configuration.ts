// A formatter's configuration file, and those that it extends, as data.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import JSON5 from 'json5';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { decodeText } from '../../model/formats/encoding.js';
import { isJsonObject } from '../../model/json-value.js';
import { LIMITS } from '../../model/limits.js';
import { globs } from './formatter.js';
import { type ReadProgram, readProgram } from './program.js';

export interface Configuration {
  /** What it extends comes first. */
  layers: unknown[];
  /** False if a part could not be read, so that a setting which seems absent may be set. */
  isWhole: boolean;
}

const UNREAD: Configuration = { layers: [], isWhole: false };

/** Another tool's file must not stop a command, whatever is wrong with it. That tool reports the fault. */
export function unlessFaulty<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const textAt = (file: string, mostBytes: number = LIMITS.fileBytes): string | undefined =>
  unlessFaulty(() => {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= mostBytes ? decodeText(readFileSync(file)) : undefined;
  });

function parseData(file: string, text: string): unknown {
  if (file.endsWith('.toml')) return parseToml(text);
  return extname(file).startsWith('.json') ? JSON5.parse(text) : parseYaml(text, { logLevel: 'error' });
}

/** A string stands for the shared configuration that it names. */
function fromData(value: unknown): ReadProgram {
  const bases = globs.parse(isJsonObject(value) ? value.extends : value) ?? [];
  return { value, bases, isWhole: true };
}

/** Node finds the file as it would for the formatter, and loads nothing. `//` is Biome's name for the outermost. */
function locate(name: string, from: string, top: string): string | undefined {
  const names = name === '//' ? ['biome.json', 'biome.jsonc'] : [name];
  const { resolve } = createRequire(from);
  return [...names.map((each) => join(name === '//' ? top : dirname(from), each)), name]
    .map((each) => unlessFaulty(() => resolve(each)))
    .find((file) => file !== undefined);
}

function withBases({ value, bases, isWhole }: ReadProgram, trail: readonly string[], top: string): Configuration {
  const extended = bases.map((name) => {
    const file = locate(name, trail.at(-1) ?? top, top);
    return file === undefined || trail.includes(file) ? UNREAD : readConfiguration(file, top, trail);
  });
  return {
    layers: [...extended.flatMap(({ layers }) => layers), value],
    isWhole: isWhole && extended.every((each) => each.isWhole),
  };
}

/** `trail` has the files that led here. */
export function readConfiguration(file: string, top: string, trail: readonly string[] = []): Configuration {
  const text = textAt(file);
  const parse = (given: string): ReadProgram =>
    /\.[cm]?[jt]s$/.test(file) ? readProgram(given) : fromData(parseData(file, given));
  const own = text === undefined ? undefined : unlessFaulty(() => parse(text));
  return own ? withBases(own, [...trail, file], top) : UNREAD;
}

/** The configuration that is a value in a `package.json`. */
export const embeddedConfiguration = (value: unknown, manifest: string, top: string): Configuration =>
  withBases(fromData(value), [manifest], top);
