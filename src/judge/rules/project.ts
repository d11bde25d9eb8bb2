// The project as a whole: whether it can be read, its registry and its policy.
import { fullName, likelyMeant, shortName } from '../../model/identity.js';
import type { Pointer } from '../../model/json-value.js';
import { POLICY_PATH, REGISTRY_PATH } from '../../model/paths.js';
import type { Glob } from '../../model/policy.js';
import type { Fault } from '../../model/spec-files.js';
import { listed } from '../../model/words.js';
import type { Finding, Remedy } from '../finding.js';
import { edit } from '../finding.js';
import { blockPlace } from '../places.js';
import { type ChangeRule, findingOf, type Rule, type StructureRule } from '../rule.js';

export const projectUnreadable: Rule = {
  id: 'project.unreadable',
  kind: 'input',
  severity: 'error',
  when: "The head's registry, policy, install record, build manifest, glossary or a document's metadata is missing, is not strict JSON, or has a faulty field.",
  why: 'Without the spec files nothing can be judged, and what cannot be judged never passes. It blocks in `warn` mode too.',
  fix: 'Correct the file at the line and column given.',
};

export const unreadableFindings = (faults: readonly Fault[]): Finding[] =>
  faults.map(({ path, line, column, cause }) =>
    findingOf(projectUnreadable, {
      place: { path, at: line },
      message: `${path}:${line}:${column} ${cause}`,
      remedies: [edit('correct the file: nothing else is judged until it can be read')],
    }),
  );

export const changeUnmerged: ChangeRule = {
  id: 'change.unmerged',
  kind: 'input',
  severity: 'note',
  when: 'A commit could not be merged into the base branch, because it conflicts or Git is older than 2.38, so it was compared with its merge base.',
  why: "The pull request is judged on the merge, under the base branch's present ownership, and its verdict may differ.",
  fix: 'Merge the base branch or rebase on it, or upgrade Git.',
  check({ comparison: { unmerged } }) {
    if (unmerged === null) return [];
    const cause =
      unmerged === 'conflict'
        ? 'the commit conflicts with the base branch'
        : 'Git before 2.38 cannot merge without a checkout';
    return [
      {
        message: `${cause}, so it was compared with its merge base`,
        remedies: [edit('merge the base branch or rebase on it, to judge what will land')],
      },
    ];
  },
};

export const changeRootTwin: ChangeRule = {
  id: 'change.root-twin',
  kind: 'input',
  severity: 'error',
  when: "A project is in a subfolder, and a change that is not `project` adds a file under another letter case or Unicode form of that folder's name.",
  why: "On macOS and Windows the two are one folder, so the file would land among the project's without being judged.",
  fix: "Spell the folder as the project's is spelled.",
  check({ comparison: { root, inTwinOfRoot }, isProject }) {
    if (isProject || inTwinOfRoot.length === 0) return [];
    return [
      {
        message: `on macOS and Windows, ${listed(inTwinOfRoot, 4)} would be inside the project's folder, ${root}`,
        remedies: [edit(`move what belongs to the project into ${root}, and the rest to a folder of another name`)],
      },
    ];
  },
};

export const registryMirror: StructureRule = {
  id: 'CHK.registry.mirror',
  kind: 'structure',
  severity: 'error',
  when: "A registry record, less `id` and `entry`, differs from its Module's block. `check` always reports it: as a warning if the change touches neither, and otherwise as an error.",
  why: "Other tools read the registry in place of each Module's metadata, and a stale one misleads them.",
  fix: 'Run `writeset registry --write`.',
  reads: ['listing'],
  inspect: ({ project }) =>
    project.outline.stale.map(({ module, index }) => {
      const mainDocument = project.modules.get(module)?.mainDocument;
      return {
        place: { path: REGISTRY_PATH, at: ['modules', index, 'id'] },
        subject: module,
        modules: [module],
        message: `the registry's record of ${shortName(module)} differs from its block`,
        related: mainDocument === undefined ? [] : [{ ...blockPlace({ mainDocument }), message: 'holds the block' }],
        remedies: [edit('regenerate the mirror', 'registry', '--write')],
      };
    }),
};

function correctName(name: string, known: Iterable<string>): Remedy {
  const likely = likelyMeant(fullName(name), known);
  return edit(`correct the name${likely === null ? '' : ` (the nearest is ${likely})`}, or remove it`);
}

export const policyUnknownModule: StructureRule = {
  id: 'policy.unknown-module',
  kind: 'structure',
  severity: 'warning',
  when: "A key of the policy's `modules`, or its `loose`, names no Module.",
  why: 'A mistyped key gives its risk and its reviewers to nobody.',
  fix: 'Correct the key, or remove it.',
  reads: [],
  inspect({ project: { policy, modules, looseModule } }) {
    const known = new Set(policy.modules.length > 0 ? [...modules.keys()].map(fullName) : []);
    const loose = (policy.loose !== null && looseModule === null ? [policy.loose] : []).map((name) => ({
      place: { path: POLICY_PATH, at: ['loose'] },
      subject: name,
      faults: ['loose'],
      message: `the policy gives the loose files to ${name}, which is not a Module, so they have no owner`,
      remedies: [correctName(name, modules.keys())],
    }));
    const keys = policy.modules
      .filter(({ key }) => !known.has(fullName(key.toLowerCase())))
      .map(({ key }) => ({
        place: { path: POLICY_PATH, at: ['modules', key] },
        subject: key,
        message: `the policy names ${key}, which is not a Module, so its risk and reviewers apply to nothing`,
        remedies: [
          correctName(key, known),
          edit('if its Module was renamed, `writeset init --update` carries the settings over'),
        ],
      }));
    return [...keys, ...loose];
  },
};

export const policyBackslash: StructureRule = {
  id: 'policy.backslash',
  kind: 'structure',
  severity: 'warning',
  when: 'A glob of the policy holds a backslash.',
  why: 'A backslash escapes the next character, so a path that is written as on Windows matches nothing.',
  fix: 'Separate folders with `/`. To match a special character as it is, put it in brackets, as in `[*]`.',
  reads: [],
  inspect({ project: { policy } }) {
    const lists: [Pointer, Glob[]][] = [
      [['open'], policy.open],
      [['generated'], policy.generated],
      [['bases'], policy.bases],
      ...policy.bots.map(({ paths }, index): [Pointer, Glob[]] => [['bots', index, 'paths'], paths]),
    ];
    return lists.flatMap(([list, globs]) =>
      [...globs.entries()]
        .filter(([, { glob }]) => glob.includes('\\'))
        .map(([index, { glob }]) => ({
          place: { path: POLICY_PATH, at: [...list, index] },
          subject: glob,
          message: `the glob ${glob} holds a backslash, which escapes the next character and separates no folders`,
          remedies: [edit('separate folders with a forward slash')],
        })),
    );
  },
};
