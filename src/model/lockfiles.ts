// Lockfiles, and the manifests that they are made from.
import { baseNameOf } from './naming.js';

interface Locked {
  manifest: RegExp;
  lockfiles: readonly string[];
  /** Set where most projects have none, so that a manifest is no reason to expect one. */
  isRare?: true;
}

const LOCKED: readonly Locked[] = [
  {
    manifest: /^package\.(?:json|yaml)$/,
    lockfiles: ['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock', 'bun.lockb'],
  },
  { manifest: /^deno\.jsonc?$/, lockfiles: ['deno.lock'] },
  { manifest: /^Cargo\.toml$/, lockfiles: ['Cargo.lock'] },
  { manifest: /^go\.mod$/, lockfiles: ['go.sum', 'go.work.sum'] },
  { manifest: /^pyproject\.toml$/, lockfiles: ['uv.lock', 'poetry.lock', 'pdm.lock'] },
  { manifest: /^Pipfile$/, lockfiles: ['Pipfile.lock'] },
  { manifest: /^Gemfile$/, lockfiles: ['Gemfile.lock'] },
  { manifest: /^composer\.json$/, lockfiles: ['composer.lock'] },
  { manifest: /^mix\.exs$/, lockfiles: ['mix.lock'] },
  { manifest: /^pubspec\.yaml$/, lockfiles: ['pubspec.lock'] },
  { manifest: /^flake\.nix$/, lockfiles: ['flake.lock'] },
  { manifest: /\.(?:cs|fs|vb)proj$/, lockfiles: ['packages.lock.json'], isRare: true },
  { manifest: /\.gradle(?:\.kts)?$/, lockfiles: ['gradle.lockfile'], isRare: true },
];

/** Given the names of a repository's files. One that has the manifest may get its first lockfile any day. */
export const likelyLockfiles = (names: ReadonlySet<string>): string[] =>
  LOCKED.flatMap(({ manifest, lockfiles, isRare }) =>
    !isRare && [...names].some((name) => manifest.test(name)) ? lockfiles : lockfiles.filter((lock) => names.has(lock)),
  );

/** What the names of a lockfile's manifests match, or undefined for any other file. */
export const manifestsOf = (path: string): RegExp | undefined =>
  LOCKED.find(({ lockfiles }) => lockfiles.includes(baseNameOf(path)))?.manifest;
