// Links and anchors: what readings point at, and what metadata points at in them.
import { posix } from 'node:path';
import { groupBy, uniqueBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { metadataPath } from '../../model/paths.js';
import type { Anchor, IdentityLink, Reading } from '../../model/reading.js';
import type { Specs } from '../../model/specs.js';
import { focusOf, specsOf } from '../comparison.js';
import { edit, type FindingDetails, type Place } from '../finding.js';
import { blockPlace, conceptPlace } from '../places.js';
import type { StructureRule } from '../rule.js';
import { mustJoin } from './joining.js';

const homesOf = (specs: Specs, id: string): string[] => [
  ...specs.definitionsOf(id).map(({ reading }) => reading),
  ...[specs.homeOfRealization(id) ?? []].flat(),
];

/** A path that starts with a slash is from the top of the repository, which may lie above the project. */
const leadsTo = (from: string, { path }: IdentityLink, home: string): boolean =>
  path.startsWith('/')
    ? path.endsWith(`/${home}`)
    : (path === '' ? from : posix.join(posix.dirname(from), path)) === home;

export const linkBroken: StructureRule = {
  id: 'link.broken',
  kind: 'structure',
  severity: 'error',
  when: 'A link in a reading has a fragment that starts with `req.`, `scenario.`, `contract.` or `realization.`, and does not lead to the document that defines it.',
  why: 'A promise cannot vanish or move while documents cite it: their Modules must join the change.',
  fix: 'Keep the definition where it was, or correct or remove each link in the same change and declare those Modules.',
  reads: ['readings'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const broken = focusOf(snapshot).readings.flatMap(({ path: from, identityLinks }) => {
      const astray = identityLinks.filter((link) => !homesOf(specs, link.id).some((home) => leadsTo(from, link, home)));
      const module = snapshot.project.documentAt(from)?.owners[0]?.id ?? '';
      return uniqueBy(astray, ({ id, path }) => `${path}#${id}`).map((link) => ({ from, link, module }));
    });
    return [...groupBy(broken, ({ link }) => link.id)].flatMap(([id, group]) => {
      const joining = mustJoin(group);
      const [home] = homesOf(specs, id);
      return group.map(({ from, link }) => ({
        place: { path: from, at: link.line },
        subject: id,
        ...joining,
        message: `${from} links ${id}${home === undefined ? ', which no document defines' : ` in ${link.path || 'itself'}, but ${home} defines it`}`,
        remedies: [
          edit(
            home === undefined
              ? 'correct or remove the link in the same change, or put the definition back'
              : `keep the definition where the link leads, or make the link ${home === from ? '' : posix.relative(posix.dirname(from), home)}#${id}`,
          ),
        ],
      }));
    });
  },
};

const anchorIndexes = new WeakMap<Reading, Map<string, Anchor>>();

/** A root Module's reading may have an anchor for each of a thousand Modules. */
function anchorIn(reading: Reading, id: string): Anchor | undefined {
  const index =
    anchorIndexes.get(reading) ?? new Map(reading.anchors.toReversed().map((anchor) => [anchor.id, anchor]));
  anchorIndexes.set(reading, index);
  return index.get(id);
}

/** What `READING#ANCHOR` names. With no path, it is in the reading `own`. */
function passageAt(specs: Specs, reference: string, own: string): { path: string; reading?: Reading; anchor?: Anchor } {
  const [, given, id = ''] = /^([^#]*)#?(.*)$/s.exec(reference) ?? [];
  const path = given || own;
  const reading = specs.readings.get(path);
  return { path, reading, anchor: reading && anchorIn(reading, id) };
}

export const reliesOnLinked: StructureRule = {
  id: 'CHK.relies-on.linked',
  kind: 'structure',
  severity: 'error',
  when: 'A relation has `relies_on`, and the prose under its `meaning` anchor links a requirement, scenario or contract of the target that the list lacks.',
  why: '`relies_on` narrows whom a change concerns, so a promise that it leaves out could change without the Module being told.',
  fix: 'Add the promise to `relies_on`, or move the link out of that prose.',
  reads: ['readings'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    return focusOf(snapshot).modules.flatMap((module) =>
      (['uses', 'contains'] as const).flatMap((key) =>
        module.block[key].flatMap(({ target, reliesOn, meaning }, index): FindingDetails[] => {
          if (reliesOn === null || meaning === null) return [];
          const { path, reading, anchor } = passageAt(specs, meaning, module.mainDocument);
          if (!reading || !anchor) return [];
          const unlisted = reading.identityLinks.filter(
            ({ id, line, isInline }) =>
              isInline &&
              line >= anchor.line &&
              line <= anchor.lastLine &&
              !reliesOn.includes(id) &&
              specs.ownersOf(id).includes(target),
          );
          return uniqueBy(unlisted, ({ id }) => id).map(({ id, line }) => ({
            place: blockPlace(module, key, index, 'relies_on'),
            subject: id,
            ...mustJoin([{ module: module.id }]),
            message: `${shortName(module.id)} explains why it ${key} ${shortName(target)} by ${id}, which its "relies_on" lacks`,
            related: [{ path, at: line, message: 'links it' }],
            remedies: [edit(`add ${id} to "relies_on", or move the link out of the prose under ${meaning}`)],
          }));
        }),
      ),
    );
  },
};

interface Pointing {
  module: string;
  subject: string;
  field: 'meaning' | 'explanation';
  reference: string | null;
  own: string;
  place(): Place;
}

function missingAnchor(specs: Specs, { module, subject, field, reference, own, place }: Pointing): FindingDetails[] {
  if (reference === null) return [];
  const { path, reading, anchor } = passageAt(specs, reference, own);
  // An owned reading that is missing has a rule of its own.
  if (anchor || (!reading && specs.metadata.has(path))) return [];
  const id = reference.includes('#') ? reference.slice(reference.indexOf('#') + 1) : '';
  const [cause, remedy] =
    reading && id !== ''
      ? [`${path} has no anchor ${id}`, `put <a id="${id}"></a> on a line of its own above the prose that explains it`]
      : [
          `"${reference}" names no anchor of a document`,
          'write it as READING#ANCHOR, with the path from the project root',
        ];
  const message = `the ${field} of ${subject} leads nowhere: ${cause}`;
  return [{ place: place(), subject, faults: [reference], modules: [module], message, remedies: [edit(remedy)] }];
}

const ANCHOR_FIX =
  'Put `<a id="NAME"></a>` on a line of its own above the prose, or at the start of its paragraph, or end its heading with `{#NAME}`.';

export const nodeMeaning: StructureRule = {
  id: 'CHK.node.meaning',
  kind: 'structure',
  severity: 'warning',
  when: "A realization's `meaning`, or a concept's `explanation`, names an anchor that does not exist.",
  why: 'A reader who follows it finds no explanation.',
  fix: ANCHOR_FIX,
  reads: ['readings', 'concepts'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const ofRealizations = focusOf(snapshot).metadata.flatMap(({ reading, owner, defines }) =>
      defines.flatMap(({ id, meaning }, index) =>
        missingAnchor(specs, {
          module: owner,
          subject: id,
          field: 'meaning',
          reference: meaning,
          own: reading,
          place: () => ({ path: metadataPath(reading), at: ['defines', index, 'meaning'] }),
        }),
      ),
    );
    const ofConcepts = focusOf(snapshot).concepts.flatMap(({ id, owner, index, explanation }) =>
      missingAnchor(specs, {
        module: owner,
        subject: id,
        field: 'explanation',
        reference: explanation,
        own: '',
        place: () => conceptPlace(specs, index, 'explanation'),
      }),
    );
    return [...ofRealizations, ...ofConcepts];
  },
};

export const relationMeaning: StructureRule = {
  id: 'CHK.relation.meaning',
  kind: 'structure',
  severity: 'warning',
  when: 'The `meaning` of an item of `uses`, `contains` or `participates` names an anchor that does not exist.',
  why: 'A reader finds no explanation, and the links in it cannot be held to `relies_on`.',
  fix: ANCHOR_FIX,
  reads: ['readings'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    return focusOf(snapshot).modules.flatMap((module) =>
      (['uses', 'contains', 'participates'] as const).flatMap((key) =>
        module.block[key].flatMap((item, index) =>
          missingAnchor(specs, {
            module: module.id,
            subject: 'target' in item ? item.target : item.contract,
            field: 'meaning',
            reference: item.meaning,
            own: module.mainDocument,
            place: () => blockPlace(module, key, index, 'meaning'),
          }),
        ),
      ),
    );
  },
};
