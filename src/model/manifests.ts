// Which files are manifests. A hook asks this of every changed path, so it imports nothing.

export type Ecosystem = 'node' | 'cargo' | 'go' | 'uv' | 'maven' | 'gradle' | 'dotnet';

const FILE_NAMES: readonly (readonly [Ecosystem, RegExp])[] = [
  ['node', /^package\.(?:json|yaml)$/],
  ['cargo', /^Cargo\.toml$/],
  ['go', /^go\.mod$/],
  ['uv', /^pyproject\.toml$/],
  ['maven', /^(?:pom(?:[.-].+)?|.+[.-]pom)\.xml$/],
  ['gradle', /^(?!settings\.gradle).+\.gradle(?:\.kts)?$/],
  ['dotnet', /.\.(?:cs|fs|vb)proj$/i],
];

/** Goes by the file's name alone: no workspace need list it. */
export function ecosystemOf(path: string): Ecosystem | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return FILE_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Whether this is a kind of file whose dependencies are read. */
export const isManifest = (path: string): boolean => ecosystemOf(path) !== undefined;
