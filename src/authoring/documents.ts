// The documents that writeset generates. Their text holds only names that are identities, so it needs no escaping.

import { withParagraph } from '../edit/saved-text.js';
import { shortName } from '../model/identity.js';
import type { JsonObject } from '../model/json-value.js';
import { firstFree } from '../model/naming.js';
import type { Specs } from '../model/specs.js';
import type { ProjectPlan } from './plan.js';

/** An anchor, and the prose that a `meaning` finds there. */
export interface Passage {
  anchor: string;
  prose: string;
}

export const USES: Passage = {
  anchor: 'manifest-dependencies',
  prose: 'It uses the Modules that its code and its package manifests depend on, if there are any.',
};

/** As the first release worded it. A reading that has it is as untouched as one that has today's. */
const FIRST_USES: Passage = {
  ...USES,
  prose: 'It uses the Modules that its package manifests depend on, if it has any.',
};

export const CONTAINS: Passage = {
  anchor: 'contained-modules',
  prose: 'The Modules that it contains are the parts of this project. Each answers for its own files.',
};

export const filesPassage = (realization: string): Passage => ({
  anchor: realization,
  prose: 'Its files are the entries in the metadata beside this page. Declare this Module to change them.',
});

const spelled = ({ anchor, prose }: Passage): string => `<a id="${anchor}"></a>\n\n${prose}\n`;

export const relationTo = (target: string, { anchor }: Passage): JsonObject => ({ target, meaning: `#${anchor}` });

/** Gives a reading the passage that a new `meaning` points at, unless it has the anchor. */
export async function ensurePassage(plan: ProjectPlan, reading: string, passage: Passage): Promise<void> {
  const text = await plan.text(reading);
  if (text.includes(`id="${passage.anchor}"`) || text.includes(`{#${passage.anchor}}`)) return;
  await plan.change(reading, (bytes) => withParagraph(bytes, spelled(passage)));
}

export const realizationOf = (id: string, module: string, entries: readonly string[]): JsonObject => ({
  id,
  type: 'realization',
  title: `Files of ${shortName(module)}`,
  meaning: `#${id}`,
  entries,
});

export type Role = 'module' | 'implementation';

export const documentMetadata = (id: string, owner: string, role: Role): JsonObject => ({
  schema_version: 3,
  document: { id, owner, role },
  defines: [],
  relations: [],
});

export const documentReading = (title: string, owner: string): string =>
  `# ${title}\n\nThis document of ${shortName(owner)} has yet to be written.\n`;

export interface NewModule {
  id: string;
  mainDocument: string;
  document: string;
  realization: string;
  entries: readonly string[];
}

export const moduleReading = ({ id, realization }: Pick<NewModule, 'id' | 'realization'>, uses = USES): string =>
  [
    `# ${shortName(id)}\n`,
    'The purpose of this Module has yet to be written.\n',
    spelled(filesPassage(realization)),
    spelled(uses),
  ].join('\n');

const wordsOf = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Whether nobody has written in a Module's reading. A formatter may have wrapped it anew. */
export const isGeneratedReading = (reading: string, module: NewModule): boolean =>
  [USES, FIRST_USES].some((uses) => wordsOf(reading) === wordsOf(moduleReading(module, uses)));

export const moduleMetadata = ({ id, mainDocument, document, realization, entries }: NewModule): JsonObject => ({
  schema_version: 3,
  document: { id: document, owner: id, role: 'module' },
  module: { title: shortName(id), owns: [mainDocument], contains: [], uses: [], includes: [], participates: [] },
  defines: [realizationOf(realization, id, entries)],
  relations: [],
});

/** Hands out identities that nothing in the project has, and none twice. */
export function identitySource(specs: Specs): (wanted: string) => string {
  const taken = new Set([
    ...specs.modules.keys(),
    ...specs.concepts.keys(),
    ...specs.metadata.values().flatMap(({ id, defines }) => [id, ...defines.map((defined) => defined.id)]),
  ]);
  return (wanted) => {
    const id = firstFree([wanted], (candidate) => taken.has(candidate));
    taken.add(id);
    return id;
  };
}
