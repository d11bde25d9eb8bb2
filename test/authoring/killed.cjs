// Preloaded into the command: kills it as it is about to move the registry into place.
const fs = require('node:fs');

const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (to.endsWith('specs.json')) process.kill(process.pid, 'SIGKILL');
  renameSync(from, to);
};
