// Only a process of its own can show that these fit in a small heap.
import { describe, expect, test } from 'vitest';
import { listOf, PAST_A_LIMIT } from '../support/oversized.js';
import { CLI } from '../support/repo.js';
import { metadataOf, sampleRepo } from '../support/sample.js';

const inSmallHeap = (repo, ...args) => repo.run(process.execPath, '--max-old-space-size=128', CLI, 'check', ...args);
const refusal = (...parts) => ({
  code: 2,
  stderr: expect.stringMatching(new RegExp(`^writeset: [^\\n]*${parts.join('.*')}[^\\n]*\\n$`)),
});

describe('past a limit, under a 128 MiB heap', () => {
  test.each(PAST_A_LIMIT)('%s is refused with the limit of %s', (path, limit, content) => {
    const repo = sampleRepo();
    repo.write(path, content());
    expect(inSmallHeap(repo)).toMatchObject(refusal(path, limit));
    repo.git('add', '-A');
    expect(inSmallHeap(repo, '--staged')).toMatchObject(refusal(path, limit));
  });

  test('so is a long declaration', () => {
    const repo = sampleRepo();
    repo.git('commit', '--allow-empty', '-F', '-', { input: `Work\n\nModules: a\nEvidence: ${'x'.repeat(70_000)}` });
    expect(inSmallHeap(repo)).toMatchObject(refusal('65,536 characters'));
  });
});

test.each([
  ['a file of faults', metadataOf('a'), () => `{"schema_version": 3, "defines": ${listOf(240_000, '{}')}}`, 1],
  ['a reading of blank lines', 'specs/b/aside.md', () => '\n'.repeat(8_000_000), 0],
  ['a reading of backticks', 'specs/b/aside.md', () => `#concept. ${'` '.repeat(4_000_000)}`, 0],
])('just within the limits, %s gets a verdict or a refusal under a 128 MiB heap', (_, path, content, code) => {
  const repo = sampleRepo();
  repo.write(path, content());
  const result = inSmallHeap(repo, '--modules', 'b');
  expect([code, 2]).toContain(result.code);
  expect(result.output).toContain(path);
});
