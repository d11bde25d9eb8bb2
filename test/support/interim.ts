// The one adapter between the in-memory repository and the product's loader, which reads Git objects.
import { createHash } from 'node:crypto';
import { judge, underMode } from '../../src/judge/judge.js';
import { PULL_REQUEST } from '../../src/judge/setting.js';
import { allStructureFindings } from '../../src/judge/structure.js';
import { placesInFindings, toFindingsReport } from '../../src/judge/to-report.js';
import { NO_CACHE } from '../../src/load/cache.js';
import { compare } from '../../src/load/compare.js';
import { loadReport, readLines } from '../../src/load/report.js';

function objectsOf({ base, head }) {
  const blobs = new Map([...base.values(), ...head.values()].map(({ entry, bytes }) => [entry.oid, bytes]));
  const trees = new Map();
  const store = (prefix) => {
    const names = new Set(
      [...base.keys()].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length).split('/')[0]),
    );
    const records = [...names].flatMap((name) => {
      const { mode, oid } = base.get(prefix + name)?.entry ?? { mode: '40000', oid: store(`${prefix}${name}/`) };
      return [Buffer.from(`${mode} ${name}\0`), Buffer.from(oid, 'hex')];
    });
    const oid = createHash('sha1').update(prefix).digest('hex');
    trees.set(oid, { oid, bytes: Buffer.concat(records) });
    return oid;
  };
  const top = store('');
  return {
    trees: async (names) => names.map((name) => trees.get(name) ?? trees.get(top)),
    blobs: async (oids, most) =>
      oids.map((oid) => blobs.get(oid)).map((bytes) => (bytes.length > most ? { size: bytes.length } : { bytes })),
  };
}

export async function interim(repo, differences, fields, isWhole = false) {
  const loaded = await compare({
    objects: objectsOf(repo),
    cache: NO_CACHE,
    root: '',
    baseCommit: 'b'.repeat(40),
    headCommit: null,
    differences: Promise.resolve(differences),
    depth: isWhole ? 'everything' : undefined,
  });
  const setting = { ...PULL_REQUEST, venue: 'worktree', restoreFrom: 'BASE', branch: 'f' };
  const statement = fields ? { source: 'flags', fields, origins: {} } : null;
  if (!isWhole) return loadReport(loaded, judge(loaded.comparison, statement), setting);
  const { head } = loaded.comparison;
  const found = underMode(head.project.policy, allStructureFindings(head));
  return toFindingsReport(found, await readLines(loaded, placesInFindings(found)), { statement, setting, root: '' });
}
