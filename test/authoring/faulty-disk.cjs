// Preloaded into the command: makes one of its changes to the disk fail, as a kill or a full disk would.
const fs = require('node:fs');

const { FAULT, FAULT_AT } = process.env;
let calls = 0;

const failure = (code, syscall) => Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });

for (const name of ['renameSync', 'fsyncSync', 'copyFileSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    // The Git directory is on another disk than the working tree.
    if (process.env.TWO_DISKS && name === 'renameSync' && args[0].includes('.git') !== args[1].includes('.git'))
      throw failure('EXDEV', name);
    calls += 1;
    if (calls !== Number(FAULT_AT)) return original(...args);
    if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
    throw failure(FAULT, name);
  };
}
