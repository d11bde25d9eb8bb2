#!/usr/bin/env node
// The command's entry point. The build makes a bundle of dispatch.ts beside it, which a hook runs from compiled code.
import { createRequire } from 'node:module';
import { compiledCodeFolder, requireCompiled } from './compiled-code.js';

const folder = process.argv[2] === 'hook' ? compiledCodeFolder() : null;
const load = createRequire(__filename);

(folder === null ? load : requireCompiled(load, folder))('./dispatch.js');
