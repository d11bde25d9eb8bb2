import { lstatSync, type Stats } from 'node:fs';
import { errorCode } from '../failure.js';

/** What is at a path, without following a last link. Below a folder that has become a file there is nothing. */
export function statOf(file: string | Buffer): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}
