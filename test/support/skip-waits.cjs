// Preload this (`node --require`) and a process never sits out a pause: the timer fires at once, and Date.now() jumps
// to when it was due. Timers that only guard against a hang keep real time, so a slow machine cannot trip them.
const { syncBuiltinESMExports } = require('node:module');
const timers = require('node:timers/promises');

// Shorter timers let a child's output drain.
const SHORTEST_PAUSE_MS = 100;

const [realNow, realSetTimeout] = [Date.now, setTimeout];
let skipped = 0;

Date.now = () => realNow() + skipped;

globalThis.setTimeout = (callback, ms, ...args) => {
  const timer = realSetTimeout(callback, ms, ...args);
  if (!(ms >= SHORTEST_PAUSE_MS)) return timer;
  const due = Date.now() + ms;
  setImmediate(() => {
    // By now a guard has been unreferenced. Node has no public way to ask whether a timer was cleared.
    if (!timer.hasRef() || timer._destroyed) return;
    clearTimeout(timer);
    skipped += Math.max(0, due - Date.now());
    callback(...args);
  });
  return timer;
};

timers.setTimeout = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
syncBuiltinESMExports();
