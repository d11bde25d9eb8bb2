import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownPathsOf } from '../../src/judge/ownership/carved.js';
import { allStructureFindings, withNewFaults } from '../../src/judge/structure.js';
import { covers } from '../../src/model/paths.js';
import { readComparison } from '../../src/read/comparison.js';
import {
  declared,
  edited,
  FILES,
  filesOf,
  holds,
  NAMES,
  project,
  refusedIn,
  revision,
} from '../support/generated-project.js';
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

/** The project under `"nested": "innermost"`, with nothing but entries to decide who writes a file. */
const carving = (drawn) => ({
  ...drawn,
  ...Object.fromEntries(
    NAMES.map((name) => [name, { ...drawn[name], external: [], ownsExtra: false, hasReading: true }]),
  ),
  policy: { profile: 'git', nested: 'innermost' },
  installed: [],
  outputs: [],
});

function claimants(drawn, path) {
  const longestOf = (name) =>
    Math.max(0, ...drawn[name].entries.filter((entry) => covers(entry, path)).map(({ length }) => length));
  return NAMES.filter((name) => longestOf(name) > 0 && NAMES.every((other) => longestOf(other) <= longestOf(name)));
}

test('a file requires the Modules with its longest entry, and is in the grant of no other', async () => {
  let carved = 0;
  await holds(120, project.map(carving), declared, async (drawn, modules) => {
    const repo = MemoryRepo.of(filesOf(drawn), edited(filesOf(drawn), drawn.files));
    const refused = refusedIn(await repo.check({ modules }));
    const { base } = await readComparison(await repo.source().trees());
    const granted = ownPathsOf(
      base.project,
      modules.map((name) => `module.${name}`),
      new Map(drawn.files.map((path) => [path, repo.base.get(path).entry])),
    );
    for (const path of drawn.files) {
      const owners = claimants(drawn, path);
      const isOwn = owners.length > 0 && owners.every((name) => modules.includes(name));
      expect(refused.has(path), path).toBe(!isOwn);
      const isGranted = granted.some((entry) => covers(entry, path));
      if (isOwn || !owners.some((name) => modules.includes(name))) expect(isGranted, path).toBe(isOwn);
      if (!isOwn && modules.some((name) => drawn[name].entries.some((entry) => covers(entry, path)))) carved += 1;
    }
  });
  expect(carved).toBeGreaterThan(20);
});

test('no Module gains or loses a file by nesting unless it is declared', async () => {
  let moved = 0;
  await holds(150, project.map(carving), project.map(carving), declared, async (drawn, other, modules) => {
    const redrawn = modules.map((name) => [name, { ...drawn[name], entries: other[name].entries }]);
    const head = { ...drawn, ...Object.fromEntries(redrawn) };
    const claims = (side, name) => FILES.filter((path) => claimants(side, path).includes(name)).join();
    if (NAMES.every((name) => modules.includes(name) || claims(drawn, name) === claims(head, name))) return;
    moved += 1;
    expect(refusedIn(await MemoryRepo.of(filesOf(drawn), filesOf(head)).check({ modules })).size).toBeGreaterThan(0);
  });
  expect(moved).toBeGreaterThan(10);
});
