// The sample project in a real repository: on branch `f`, level with `main`.
import { cpSync } from 'node:fs';
import { Repo } from './repo.js';
import { writeSample } from './sample-files.js';

export * from './sample-files.js';

/** Commits the sample on main in a new repository, under `folder`, and switches to `f`. */
export function buildSample(repo = Repo.init(), folder = '.') {
  writeSample(new Repo(repo.path(folder)));
  repo.save('Start');
  repo.git('switch', '-q', '-c', 'f');
  return repo;
}

const templates = new Map();

/** A fresh copy of the repository that `build` makes. It is built once for each key, since a copy starts no process. */
export function copyOfTemplate(key, build) {
  if (!templates.has(key)) templates.set(key, build());
  const repo = new Repo();
  cpSync(templates.get(key).dir, repo.dir, { recursive: true });
  return repo;
}

/** A fresh copy of the sample. */
export const sampleRepo = () => copyOfTemplate('sample', buildSample);

function installed() {
  const repo = sampleRepo();
  const { code, output } = repo.writeset('install');
  if (code !== 0) throw new Error(`install failed: ${output}`);
  return repo;
}

/** A copy of the sample with the hooks installed, and with `declare` run on these arguments. */
export function hookedRepo(...declaration) {
  if (declaration.length === 0) return copyOfTemplate('hooked', installed);
  return copyOfTemplate(JSON.stringify(declaration), () => {
    const repo = hookedRepo();
    repo.declare(...declaration);
    return repo;
  });
}
