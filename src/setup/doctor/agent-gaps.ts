// Where a client would run no hook though the hooks are sound: it does not look for them, or does not trust them.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import * as z from 'zod';
import { realFolder, repositoryPath } from '../../git/worktree/user-path.js';
import { AGENTS, type AgentName } from '../../model/agents.js';
import { listed } from '../../model/words.js';
import type { Checkout } from '../../sources/local/clone.js';
import { eventsOf, findHooks } from '../agent-hooks.js';
import { clientFolder, projectSite, type Site } from '../agent-sites.js';
import { MARK } from '../package.js';
import { readSettings } from '../settings-file.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';

const { warning } = diagnosesOf('agent');

type Gaps = (checkout: Checkout, sites: readonly Site[]) => Diagnosis[];

/** A client's own file, which is not ours to find fault with. Undefined if it is absent or cannot be understood. */
function readConfig<T>(file: string, schema: z.ZodType<T>): T | undefined {
  try {
    const text = new TextDecoder().decode(readFileSync(file));
    return schema.safeParse(file.endsWith('.toml') ? parseToml(text) : parseJson(text)).data;
  } catch {
    return undefined;
  }
}

const holds = (folder: string, path: string): boolean =>
  existsSync(folder) && repositoryPath(folder, path, '.') !== null;

const currentFolder = ({ top, prefix }: Checkout): string => join(top, prefix, '.');

/** These read a project's settings only in the folder where they were started. */
const IS_BLIND_BELOW_TOP: readonly AgentName[] = ['claude', 'gemini', 'cursor'];

function subfolderGaps({ prefix, root }: Checkout, name: AgentName, sites: readonly Site[]): Diagnosis[] {
  const folder = prefix || root;
  if (folder === '' || !IS_BLIND_BELOW_TOP.includes(name) || sites.some(({ isUsers }) => isUsers)) return [];
  const { title, settings } = AGENTS[name];
  return [
    warning(
      `${title}: started in the subfolder ${folder}, it does not read ${settings} at the top, and runs no hook`,
      `run \`writeset install --agent ${name} --user\`, or start it at the top of the repository`,
    ),
  ];
}

const CODEX_CONFIG = z.object({
  features: z.object({ hooks: z.boolean().optional() }).optional(),
  projects: z.record(z.string(), z.object({ trust_level: z.string().optional() })).default({}),
  hooks: z
    .object({
      state: z
        .record(z.string(), z.object({ trusted_hash: z.string().optional(), enabled: z.boolean().optional() }))
        .default({}),
    })
    .default({ state: {} }),
});

/** Codex files its trust under the settings file, the event and the hook's place. The hash is its own affair. */
function untrustedEvents(site: Site, files: readonly string[], { hooks }: z.infer<typeof CODEX_CONFIG>): string[] {
  const { json } = readSettings(site.file);
  return eventsOf(site.name).filter((event) =>
    findHooks(site, json, event).some(({ group, node }) => {
      const place = [group, node].map((each) => each.parent?.children?.indexOf(each)).join(':');
      const key = `${event.replace(/\B(?=[A-Z])/g, '_').toLowerCase()}:${place}`;
      const states = files.map((file) => hooks.state[`${file}:${key}`]);
      return !states.some((state) => state?.trusted_hash && state.enabled !== false);
    }),
  );
}

const codexGaps: Gaps = ({ top, commonDir }, sites) => {
  const file = join(clientFolder('codex'), 'config.toml');
  const config = readConfig(file, CODEX_CONFIG);
  if (!config) return [];
  if (config.features?.hooks === false)
    return [warning(`Codex: features.hooks in ${file} switches every hook off`, 'remove that setting')];
  const tops = [top, dirname(commonDir)];
  const isTrusted = tops.some((each) => config.projects[each]?.trust_level === 'trusted');
  return sites.flatMap((site) => {
    if (!site.isUsers && !isTrusted) {
      const message = `Codex: this project is not trusted in ${file}, so it runs no hook of ${site.shown}`;
      return [warning(message, 'start Codex here, trust the folder, and then trust the hooks in /hooks')];
    }
    const files = site.isUsers
      ? [site.file, join(realFolder(dirname(site.file)), 'hooks.json')]
      : tops.map((each) => projectSite(each, 'codex').file);
    const events = untrustedEvents(site, files, config);
    const message = `Codex: the hooks in ${site.shown} are not trusted at ${listed(events)}, so it skips them`;
    return events.length > 0 ? [warning(message, 'open /hooks in Codex, and trust them')] : [];
  });
};

const GEMINI_SETTINGS = z.object({ security: z.object({ folderTrust: z.object({ enabled: z.boolean() }) }) });

const geminiGaps: Gaps = (checkout) => {
  const folder = clientFolder('gemini');
  const file = process.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(folder, 'trustedFolders.json');
  const rules = readConfig(file, z.record(z.string(), z.string()));
  const asks = readConfig(join(folder, 'settings.json'), GEMINI_SETTINGS)?.security.folderTrust.enabled ?? true;
  if (!rules || !asks || process.env.GEMINI_CLI_TRUST_WORKSPACE === 'true') return [];
  // The longest rule that covers the folder decides.
  const [[, level] = []] = Object.entries(rules)
    .filter(([path, kind]) => holds(kind === 'TRUST_PARENT' ? dirname(path) : path, currentFolder(checkout)))
    .sort(([a], [b]) => b.length - a.length);
  if (level === 'TRUST_FOLDER' || level === 'TRUST_PARENT') return [];
  const message = `Gemini CLI: this folder is not trusted in ${file}, so it runs no hook here`;
  return [warning(message, 'start Gemini CLI here, and trust the folder')];
};

const copilotGaps: Gaps = (checkout, sites) => {
  const file = join(clientFolder('copilot'), 'config.json');
  const config = readConfig(file, z.object({ trustedFolders: z.array(z.string()).default([]) }));
  if (!config || sites.some(({ isUsers }) => isUsers)) return [];
  if (config.trustedFolders.some((folder) => holds(folder, currentFolder(checkout)))) return [];
  const message = `GitHub Copilot: this folder is not trusted in ${file}, so it runs no hook of the project`;
  return [
    warning(message, 'start Copilot here and trust the folder, or run `writeset install --agent copilot --user`'),
  ];
};

const cursorGaps: Gaps = ({ top }) => {
  const { file, shown } = projectSite(top, 'claude');
  if (!existsSync(file) || !readSettings(file).json.includes(`hook claude ${MARK}`)) return [];
  const message = `Cursor: it also loads ${shown}, whose hooks end in a comment that keeps the payload from them`;
  return [warning(message, 'run `writeset install --agent claude`')];
};

const CLIENT_GAPS: Partial<Record<AgentName, Gaps>> = {
  codex: codexGaps,
  gemini: geminiGaps,
  copilot: copilotGaps,
  cursor: cursorGaps,
};

export const gapsIn = (checkout: Checkout, name: AgentName, sites: readonly Site[]): Diagnosis[] => [
  ...subfolderGaps(checkout, name, sites),
  ...(CLIENT_GAPS[name]?.(checkout, sites) ?? []),
];
