import { expect, test } from 'vitest';
import { sampleInMemory } from '../support/memory.js';
import { PAST_A_LIMIT } from '../support/oversized.js';
import { GLOSSARY } from '../support/sample-files.js';
import { PASSED, verdictOf } from '../support/verdicts.js';

test.each(PAST_A_LIMIT)('%s is refused with the limit of %s', async (path, limit, content) => {
  const repo = sampleInMemory();
  repo.write(path, content());
  expect((await repo.check()).error).toEqual({ code: 'limit', message: expect.stringMatching(`${path}.*${limit}`) });
});

test('a base that is over a limit can be repaired', async () => {
  const repo = sampleInMemory();
  const good = repo.read(GLOSSARY);
  repo.inBase(() => repo.write(GLOSSARY, Buffer.alloc(9 * 2 ** 20, ' ')));
  repo.write(GLOSSARY, good);
  expect(verdictOf(await repo.check('Task-Type: project'))).toEqual(PASSED);
});
