// Maps of any size, as the Modules of `map`'s report.

/** From who uses whom. A name that ends in "?" is used for tests. */
export function modulesOf(graph) {
  const idOf = (name) => `module.${name.replace(/\?$/, '')}`;
  const modules = Object.entries(graph).map(([name, uses]) => ({
    id: idOf(name),
    entries: [`packages/${name}/`],
    uses: uses.map(idOf),
    testUses: uses.filter((used) => used.endsWith('?')).map(idOf),
    reviewers: [],
    risk: 'low',
  }));
  return modules.map((module) => ({
    ...module,
    usedBy: modules.filter(({ uses }) => uses.includes(module.id)).map(({ id }) => id),
  }));
}

/** `usesOf` gives the numbers of the Modules that a Module uses. */
export const numberedGraph = (count, usesOf) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `p${index}`,
      [...new Set(usesOf(index))].filter((used) => used >= 0 && used !== index).map((used) => `p${used}`),
    ]),
  );

/** The same numbers each time, scattered below `limit`. */
export const scattered = (seed, count, limit) =>
  Array.from({ length: count }, (_, step) => Math.floor((Math.abs(Math.sin(seed * 31 + step + 1) * 1e4) % 1) * limit));
