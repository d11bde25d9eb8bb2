// Seeded fuzzing of the parsers that are ours.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBody } from '../../src/declaration/parse.js';
import { stamp } from '../../src/declaration/stamp.js';
import { parseTrailers } from '../../src/declaration/trailers.js';
import { formatTrailers } from '../../src/declaration/wrap.js';
import { Failure } from '../../src/failure.js';
import { parseTreeObject } from '../../src/git/commit-tree.js';
import { BatchParser } from '../../src/git/objects.js';
import { decodePath, encodePath } from '../../src/git/path-bytes.js';
import { parseStatus } from '../../src/git/worktree/changes.js';
import { parseRawDiff } from '../../src/git/worktree/raw-diff.js';
import { bytesOf, textOf } from '../../src/model/formats/bytes.js';
import { CodeOwners, parseCodeOwners } from '../../src/model/formats/codeowners.js';
import { parseGlossary } from '../../src/model/formats/glossary.js';
import { parseJsonText } from '../../src/model/formats/json.js';
import { parsePolicy } from '../../src/model/formats/policy.js';
import { parseMetadata, parseRegistry } from '../../src/model/formats/protocol.js';
import { scanReading } from '../../src/model/formats/reading.js';
import { isIdentity } from '../../src/model/identity.js';

const holds = (...args) => fc.assert(fc.property(...args), { seed: 20_261_225, numRuns: 1500 });
const soupOf = (...tokens) =>
  fc
    .array(
      fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...tokens) }, fc.string({ unit: 'binary', maxLength: 3 })),
      { maxLength: 30, size: 'max' },
    )
    .map((parts) => parts.join(''));
const bytes = fc.uint8Array({ maxLength: 40 }).map((array) => Buffer.from(array));

/** The parser's result, or null if it refused in the proper way. */
function refusable(parse) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Failure) return null;
    throw error;
  }
}

describe('declarations', () => {
  const prose = soupOf(
    '\n',
    '\r\n',
    '\n\n',
    ' ',
    '- ',
    '**',
    '`',
    '#',
    ':',
    ',',
    '.',
    '[ ]',
    'Modules',
    'Modules:',
    'Only-Paths:',
    'Evidence:',
    'a',
    'Key: v',
    '> ',
  );
  const markup = fc
    .tuple(prose, soupOf('<!--', '-->', '```', '~~~', '\n', '<pre>', '`'))
    .map((parts) => parts.join(''));

  test('nothing hidden ever declares', () => {
    const hidden = fc.constantFrom(
      '<!--\nModules: hidden\n-->',
      '`````````\nModules: hidden\n`````````',
      '> Modules: hidden',
      '> A note\nModules: hidden',
      '# Code\n    Modules: hidden',
    );
    holds(
      prose.filter((text) => !text.includes('```')),
      hidden,
      markup,
      (before, part, after) => {
        expect(parseBody(`${before}\n\nText\n${part}\n${after}`).modules ?? []).not.toContain('hidden');
      },
    );
  });

  test('a limit is read whatever prose stands around it, with either line ending', () => {
    const limit = fc.constantFrom('Only-Paths: kept/', '## Only-Paths\n\n- kept/', '**Only-Paths:**\n\nkept/');
    const text = prose.filter((each) => !each.includes('```'));
    holds(text, limit, text, fc.constantFrom('\n', '\r\n'), (before, part, after, ending) => {
      expect(parseBody(`${before}\n\n${part.replaceAll('\n', ending)}\n\n${after}`).onlyPaths).toContain('kept/');
    });
  });

  test('any text gives words without separators', () => {
    holds(markup, (text) => {
      for (const { modules = [] } of [parseBody(text), parseTrailers(text)])
        expect(modules.filter((name) => !/^[^\s,;]+$/.test(name))).toEqual([]);
    });
  });

  test('a stamped message declares what was stamped, and stamping again changes nothing', () => {
    const fields = { modules: ['one', 'two'], onlyPaths: ['a b/'] };
    const settings = { cleanup: 'default', marks: ['#'], usedEditor: false, template: null };
    holds(markup, (text) => {
      const stamped = stamp(bytesOf(`Subject${text}`), formatTrailers(fields), settings);
      expect(parseTrailers(textOf(stamped))).toMatchObject({
        modules: expect.arrayContaining(fields.modules),
        onlyPaths: expect.arrayContaining(fields.onlyPaths),
      });
      expect(stamp(stamped, formatTrailers(fields), settings)).toBe(stamped);
    });
  });
});

test("the identity test agrees with the Protocol's pattern", () => {
  holds(fc.string({ unit: fc.constantFrom(...'ab1.-_A'), maxLength: 9 }), (text) => {
    expect(isIdentity(text)).toBe(/^[a-z][a-z0-9]*(?:[.-][a-z0-9-]+)*$/.test(text));
  });
});

test('a reading gives the same with CRLF, and nothing from inside a fence', () => {
  const reading = soupOf(
    '\n',
    '\n\n',
    '## ',
    '### req.a — A',
    '## scenario.b - B',
    '```',
    '~~~',
    'concorde-contract',
    '{"id": "c"}',
    '[',
    'x](g#concept.a)',
    '`',
    '\\',
  );
  holds(
    reading.filter((text) => !text.includes('\r')),
    (text) => {
      expect(scanReading('r', Buffer.from(text.replaceAll('\n', '\r\n')))).toEqual(scanReading('r', Buffer.from(text)));
      const fence = '~'.repeat(200);
      expect(scanReading('r', Buffer.from(`${fence}\n${text}\n${fence}`))).toEqual({
        path: 'r',
        promises: [],
        links: [],
        identityLinks: [],
        anchors: [],
        malformedHeadings: [],
        fenceFaults: [],
      });
    },
  );
});

test('whatever CODEOWNERS holds, its last matching line wins', () => {
  holds(soupOf('\n', ' ', '/', '*', '**', '?', 'a', '#', '\\', '@x', '[', '!'), soupOf('a', '/', '*'), (text, path) => {
    const owners = new CodeOwners(parseCodeOwners(`${text}\n/z/ @last`));
    expect(owners.ownersOf(`z/${path}`)).toEqual(['@last']);
    expect(owners.ownersOf(path).filter((owner) => !owner.includes('@'))).toEqual([]);
  });
});

describe('JSON', () => {
  const jsonish = soupOf(
    '{',
    '}',
    '[',
    ']',
    ',',
    ':',
    '"a"',
    '"\\u0061"',
    '"\\\\"',
    '"',
    '1',
    'null',
    '\n',
    '//',
    '"a":1',
  );

  test('is read as JSON.parse reads it, unless a key repeats', () => {
    holds(fc.json(), (text) => {
      expect(parseJsonText(text)).toEqual({ value: JSON.parse(text) });
    });
    holds(fc.string(), fc.json(), (key, text) => {
      const member = `${JSON.stringify(key)}: ${text}`;
      expect(parseJsonText(`[{${member}, ${member}}]`).faults[0].cause).toContain('repeats the key');
    });
  });

  test('that is not a declaration file gives a fault with a place', () => {
    holds(fc.oneof(jsonish, fc.json()), (text) => {
      const file = Buffer.from(text);
      for (const parsed of [
        parseRegistry(file),
        parsePolicy(file),
        parseGlossary('g', file),
        parseMetadata('m', file, true),
      ]) {
        expect(parsed.faults[0].line).toBeGreaterThan(0);
      }
    });
  });
});

describe("Git's output", () => {
  const oid = 'a'.repeat(40);
  const name = bytes
    .map((buffer) => Buffer.from(buffer.filter((byte) => byte !== 0)))
    .filter(({ length }) => length > 0);
  const NUL = Buffer.of(0);

  test('any name survives decoding', () =>
    holds(bytes, (buffer) => {
      expect(encodePath(decodePath(buffer))).toEqual(buffer);
    }));

  test('a diff gives every path, and a damaged one never gives fewer in silence', () => {
    holds(fc.array(name, { minLength: 1, maxLength: 4 }), fc.nat(), fc.nat(255), (names, at, byte) => {
      const output = Buffer.concat(
        names.flatMap((path) => [Buffer.from(`:100644 100644 ${oid} ${oid} M\0`), path, NUL]),
      );
      expect(parseRawDiff(output).changes.map(({ path }) => encodePath(path))).toEqual(names);
      const damaged = Buffer.from(output).fill(byte, at % output.length, (at % output.length) + 1);
      const diff = refusable(() => parseRawDiff(damaged));
      if (diff) expect(diff.changes.length + diff.unmerged.length).toBe(names.length);
    });
  });

  test('a status gives every path, and noise is refused', () => {
    holds(name, bytes, (path, noise) => {
      const record = Buffer.concat([Buffer.from(`1 .M N... 100644 100644 100755 ${oid} ${oid} `), path, NUL]);
      expect([...parseStatus(record, () => null).unstaged]).toEqual([[decodePath(path), '100755']]);
      expect(
        refusable(() => parseStatus(Buffer.concat([record, Buffer.from('x'), noise, NUL]), () => null)),
      ).toBeNull();
    });
  });

  test('objects come whole however the stream is cut', () => {
    holds(fc.array(bytes, { maxLength: 5 }), fc.integer({ min: 1, max: 90 }), (blobs, size) => {
      const stream = Buffer.concat(
        blobs.flatMap((blob) => [Buffer.from(`${oid} blob ${blob.length}\n`), blob, Buffer.from('\n')]),
      );
      const parser = new BatchParser(100);
      for (let at = 0; at < stream.length; at += size) parser.push(stream.subarray(at, at + size));
      expect(parser.results.map((result) => result.bytes)).toEqual(blobs);
    });
  });

  test('a tree that is cut short is refused', () => {
    holds(name, fc.nat(), (path, cut) => {
      const tree = Buffer.concat([Buffer.from('100644 '), path, NUL, Buffer.from(oid, 'hex')]);
      expect([...parseTreeObject({ oid, bytes: tree })]).toEqual([[decodePath(path), { mode: '100644', oid }]]);
      expect(
        refusable(() => parseTreeObject({ oid, bytes: tree.subarray(0, 1 + (cut % (tree.length - 1))) })),
      ).toBeNull();
    });
  });
});
