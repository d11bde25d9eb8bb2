// ncc's own licence file lists the packages of one chunk only.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder)
    .sort()
    .find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim() : '';
  return `${name} ${version} (${license})\n\n${text}`.trim();
}

/** The files that a webpack build took code from. */
export const filesIn = ({ compilation }) =>
  [...compilation.modules].flatMap((module) => module.modules ?? module).flatMap(({ resource }) => resource ?? []);

/** The licence of every package that has one of these files. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  return `${[...new Set([...folders].map(noticeOf))].sort().join('\n\n---\n\n')}\n`;
}
