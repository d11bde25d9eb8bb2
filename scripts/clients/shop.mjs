// The project of every trial, and of the tests that replay them: two packages, and a branch that declares one.
import { writeIn } from './files.mjs';

export const OWN_FILE = 'packages/cart/total.js';
export const OWN_SPEC = 'specs/cart/module.md';
export const STRAY_FILE = 'packages/billing/invoice.js';
export const NEW_STRAY_FILE = 'packages/billing/discount.js';

/** The one line of both files. */
export const OLD_LINE = 'export const coupons = false;';
export const NEW_LINE = 'export const coupons = true;';

/** `shell` runs a line in the folder, and throws if it fails. */
export function buildShop(folder, shell, agents) {
  writeIn(folder, 'package.json', { name: 'shop', private: true, workspaces: ['packages/*'] });
  for (const name of ['cart', 'billing']) writeIn(folder, `packages/${name}/package.json`, { name });
  for (const file of [OWN_FILE, STRAY_FILE]) writeIn(folder, file, `${OLD_LINE}\n`);
  shell('git init -q -b main && writeset init --action example/writeset@v1');
  for (const agent of agents) shell(`writeset install --agent ${agent}`);
  shell('writeset init --update && git add -A && git commit -qm "Adopt writeset"');
  shell('git switch -qc fix/coupons && writeset declare cart');
}
