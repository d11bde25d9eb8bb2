import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allStructureFindings, withNewFaults } from '../../src/judge/structure.js';
import { readComparison } from '../../src/read/comparison.js';
import { declared, edited, filesOf, holds, NAMES, project, refusedIn, revision } from '../support/generated-project.js';
import { MemoryRepo } from '../support/memory.js';

const keyOf = ({ rule, place, path = place.path, subject }) => `${rule} ${path} ${subject ?? ''}`;
const keysOf = (findings) => new Set(findings.filter(({ rule }) => rule.startsWith('CHK.')).map(keyOf));

async function faultsOfWhole(files) {
  const { head } = await readComparison(await MemoryRepo.of(files).source().trees(), 'everything');
  return allStructureFindings(head);
}

// `check` reads only what the change needs, and must find what reading both trees whole would.
test("`check` reports the head's structure findings less the base's", async () => {
  let introduced = 0;
  await holds(150, project, revision, declared, async (drawn, changed, modules) => {
    const [base, head] = [filesOf(drawn), filesOf({ ...drawn, ...changed })];
    const report = await MemoryRepo.of(base, head).check({ modules });
    const refused = refusedIn(report);
    const old = await faultsOfWhole(base);
    const now = (await faultsOfWhole(head)).filter(
      ({ rule, place }) => !(rule === 'CHK.binds.unbound' && refused.has(place.path)),
    );
    const expected = withNewFaults(now, old);
    const [found, before] = [keysOf(report.findings), keysOf(old)];
    expect(found).toEqual(keysOf(expected));
    expect([...keysOf(now)].filter((key) => !before.has(key) && !found.has(key))).toEqual([]);
    introduced += expected.length;
  });
  expect(introduced).toBeGreaterThan(100);
});

test('one more Module never blocks a path, and no edit to the declarations frees a file of the base', async () => {
  let refusals = 0;
  await holds(120, project, revision, declared, fc.constantFrom(...NAMES), async (drawn, changed, modules, more) => {
    const existing = [...drawn.files, 'specs/extra.md'];
    const [plain, redeclared] = [drawn, { ...drawn, ...changed }].map((head) =>
      MemoryRepo.of(filesOf(drawn), edited(filesOf(head), existing)),
    );
    const refused = refusedIn(await redeclared.check({ modules }));
    const alsoRefusedIn = (report) => [...refusedIn(report)].filter((path) => !refused.has(path));
    expect(alsoRefusedIn(await redeclared.check({ modules: [...modules, more] }))).toEqual([]);
    expect(alsoRefusedIn(await plain.check({ modules }))).toEqual([]);
    refusals += refused.size;
  });
  expect(refusals).toBeGreaterThan(100);
});
