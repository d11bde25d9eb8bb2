// Where each part of the specs is written.

import type { Pointer } from '../model/json-value.js';
import type { Material } from '../model/outline.js';
import { metadataPath } from '../model/paths.js';
import type { Holding } from '../model/project.js';
import type { RegisteredModule } from '../model/spec-files.js';
import type { Specs } from '../model/specs.js';
import type { Place } from './finding.js';

export const bindingPlace = ({ file, at }: Holding): Place => ({
  path: file,
  at: at ? ['defines', at[0], 'entries', at[1]] : ['loose'],
});

export const materialPlace = ({ file, index }: Material): Place => ({
  path: file,
  at: ['module', 'includes', index, 'target'],
});

/** A spot in a Module's block. */
export const blockPlace = ({ mainDocument }: Pick<RegisteredModule, 'mainDocument'>, ...at: Pointer): Place => ({
  path: metadataPath(mainDocument),
  at: ['module', ...at],
});

/** Where a Module lists one of its documents. */
export const ownsPlace = (module: RegisteredModule, reading: string): Place =>
  blockPlace(module, 'owns', module.block.owns.indexOf(reading));

export const ownerPlace = (reading: string): Place => ({ path: metadataPath(reading), at: ['document', 'owner'] });

export function conceptPlace(specs: Specs, index: number, field = 'id'): Place {
  const { glossary } = specs.files;
  if (!glossary) throw new Error('A concept has no glossary');
  return { path: glossary.path, at: ['concepts', index, field] };
}
