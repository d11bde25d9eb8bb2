// Slips of the hand that would define nothing, and so switch another rule off.
import { metadataPath } from '../../model/paths.js';
import type { MalformedHeading } from '../../model/reading.js';
import type { NearMiss } from '../../model/spec-files.js';
import { focusOf } from '../comparison.js';
import { edit, type FindingDetails } from '../finding.js';
import type { StructureRule } from '../rule.js';

const headingRule = (id: string, kind: MalformedHeading['kind'], prefix: string): StructureRule => ({
  id,
  kind: 'structure',
  severity: 'error',
  when: `A heading starts with \`${prefix}\`, and does not have the form that defines a ${kind}.`,
  why: `It reads as a ${kind} and defines none, so a change to it would pass \`Changed-Promises: none\` and concern nobody.`,
  fix: `Write it as \`### ${prefix}NAME — Title\`, at level 2 to 5, with a space on each side of the dash or hyphen. If it is no ${kind}, start it with another word.`,
  reads: ['readings'],
  inspect: (snapshot) =>
    focusOf(snapshot).readings.flatMap(({ path, malformedHeadings }) =>
      malformedHeadings
        .filter((heading) => heading.kind === kind)
        .map(({ id: subject, line }) => ({
          place: { path, at: line },
          subject,
          modules: snapshot.project.documentAt(path)?.owners.map((owner) => owner.id),
          message: `a heading starts like the ${kind} ${subject}, and defines nothing`,
          remedies: [edit(`write it as "### ${subject} — Title" (a hyphen will do), or start it with another word`)],
        })),
    ),
});

export const requirementStatement = headingRule('CHK.requirement.statement', 'requirement', 'req.');
export const scenarioSteps = headingRule('CHK.scenario.steps', 'scenario', 'scenario.');

const nearMissFinding = (
  path: string,
  module: string,
  where: string,
  { at, what, found, meant }: NearMiss,
): FindingDetails => ({
  place: { path, at },
  subject: found,
  faults: [where],
  modules: [module],
  message: `the ${what === 'key' ? what : at.at(-1)} "${found}" is not known, so it has no effect; did you mean "${meant}"?`,
  remedies: [
    edit(`write "${meant}"${what === 'key' ? ', or give a key of your own a name that is less like it' : ''}`),
  ],
});

export const documentSchema: StructureRule = {
  id: 'CHK.document.schema',
  kind: 'structure',
  severity: 'error',
  when: 'A key, kind, type or role, in metadata or in a glossary entry, is a near miss of a known one, as `relies-on` is. Other unknown ones are kept and allowed.',
  why: 'What is not known is ignored, so the typo would switch a rule off in silence.',
  fix: 'Correct the spelling. Keep data of your own under `extensions`, where nothing is checked.',
  reads: ['glossary'],
  inspect(snapshot) {
    const { metadata, concepts } = focusOf(snapshot);
    // Places without their indexes, so that an old typo is still old when an item is added above it.
    const keysOf = ({ at }: NearMiss): string => at.filter((step) => typeof step === 'string').join('.');
    return [
      ...metadata.flatMap(({ reading, owner, nearMisses }) =>
        nearMisses.map((miss) => nearMissFinding(metadataPath(reading), owner, keysOf(miss), miss)),
      ),
      ...concepts.flatMap(({ id, owner, nearMisses }) =>
        nearMisses.map((miss) => nearMissFinding(snapshot.project.glossary ?? '', owner, id, miss)),
      ),
    ];
  },
};
