// Parses manifests. A fault names the file, the line and the cause.

import { type ParseError, parse as parseJsonc, printParseErrorCode } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { Failure } from '../failure.js';
import type { Content } from '../git/tree.js';
import { decodeText } from '../model/formats/encoding.js';
import { positionsOf, syntaxFaults } from '../model/formats/json.js';
import { checkJson } from '../model/formats/json-file.js';
import { CONFLICT_START, positionAt, splitLines } from '../model/formats/text.js';
import type { Pointer } from '../model/json-value.js';
import { tooLarge } from '../model/limits.js';
import { tomlLines } from './toml-lines.js';

export class ManifestFault extends Failure {
  /** The file, the line and the cause. */
  readonly fault: string;
  readonly line: number;
  override readonly cause: string;

  constructor(path: string, line: number, cause: string) {
    const fault = `${path}:${line} ${cause}`;
    super('manifest', `${fault}. Correct that file and run it again.`);
    this.fault = fault;
    this.line = line;
    this.cause = cause;
  }
}

export interface ManifestText {
  /** From the top of the repository, for messages. */
  path: string;
  text: string;
}

/** With plain line endings. */
function decodeManifest(path: string, content: Content): ManifestText {
  if (!('bytes' in content)) throw new ManifestFault(path, 1, tooLarge(content.size));
  const text = splitLines(decodeText(content.bytes)).join('\n');
  if (text.includes('\0'))
    throw new ManifestFault(path, 1, 'has zero bytes, like UTF-16 with no byte-order mark: save it as UTF-8');
  const at = text.search(CONFLICT_START);
  if (at !== -1) throw new ManifestFault(path, positionAt(text, at).line, 'has leftover merge conflict markers');
  return { path, text };
}

function checked<T>(
  { path }: ManifestText,
  json: unknown,
  schema: z.ZodType<T>,
  lineOf: (pointer: Pointer) => number,
): T {
  const parsed = checkJson(path, { json, text: '' }, schema);
  if ('value' in parsed) return parsed.value;
  const pointer = schema.safeParse(json).error?.issues[0]?.path.filter((step) => typeof step !== 'symbol') ?? [];
  throw new ManifestFault(path, lineOf(pointer), parsed.faults[0]?.cause ?? 'has a fault');
}

/** Comments and trailing commas are read: they leave no doubt about what was meant. */
export function fromJson<T>(source: ManifestText, schema: z.ZodType<T>): T {
  const { path, text } = source;
  const errors: ParseError[] = [];
  const json: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const { line } = positionAt(text, error.offset);
    const fault = syntaxFaults(text).find((candidate) => candidate.line === line);
    throw new ManifestFault(path, line, fault?.cause ?? `is not JSON (${printParseErrorCode(error.error)})`);
  }
  return checked(source, json, schema, (pointer) => positionsOf(text, [pointer])[0]?.line ?? 1);
}

export function fromYaml<T>(source: ManifestText, schema: z.ZodType<T>): T {
  const { path, text } = source;
  const document = parseDocument(text, { prettyErrors: false, merge: true });
  const lineAt = (offset: number): number => positionAt(text, offset).line;
  const [error] = document.errors;
  if (error) throw new ManifestFault(path, lineAt(error.pos[0]), `is not valid YAML: ${error.message}`);
  return checked(source, document.toJS() ?? {}, schema, (pointer) => {
    const node = document.getIn(pointer, true);
    return isNode(node) ? lineAt(node.range?.[0] ?? 0) : 1;
  });
}

/** The line of each of some values, in a JSON or YAML file that was parsed without fault. */
export function linesOf({ path, text }: ManifestText, pointers: readonly Pointer[]): number[] {
  if (!path.endsWith('.yaml')) return positionsOf(text, pointers).map(({ line }) => line);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter });
  return pointers.map((pointer) => {
    const node = document.getIn(pointer, true);
    return isNode(node) ? lineCounter.linePos(node.range?.[0] ?? 0).line : 1;
  });
}

export function fromToml<T>(source: ManifestText, schema: z.ZodType<T>): T {
  const lineOf = (pointer: Pointer): number => tomlLines(source.text)(pointer);
  try {
    return checked(source, parseToml(source.text, { integersAsBigInt: 'asNeeded' }), schema, lineOf);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = /[^\S \t]|\p{Cf}/u.test(source.text.split('\n')[error.line - 1] ?? '')
      ? 'the line has an invisible character, such as a no-break space'
      : error.message.split('\n')[0]?.replace(/^Invalid TOML document: /, '');
    throw new ManifestFault(source.path, error.line, `is not valid TOML: ${cause}`);
  }
}

/** Runs a parser. Nesting that overflows its stack, and a YAML alias that it refuses, are the file's faults too. */
export function parseManifest<T>(path: string, content: Content, parser: (source: ManifestText) => T): T {
  const source = decodeManifest(path, content);
  try {
    return parser(source);
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof ReferenceError)) throw error;
    const cause = error.name === 'RangeError' ? 'nests too deeply' : `is not valid: ${error.message}`;
    throw new ManifestFault(path, 1, cause);
  }
}
