// Hermes as an app meets it: the engine's own globals, and those that React Native adds to them.
const { AbortController, AbortSignal } = require('abort-controller/dist/abort-controller');

const { print, setTimeout: nextTask } = globalThis;

// The command-line Hermes ignores a timer's delay. React Native's timers keep it, as these do.
const timers = new Set();
function setTimeout(callback, ms = 0) {
  const timer = { at: Date.now() + ms };
  timers.add(timer);
  nextTask(function poll() {
    if (timers.has(timer) && Date.now() < timer.at) nextTask(poll, 0);
    else if (timers.delete(timer)) callback();
  }, 0);
  return timer;
}

Object.assign(globalThis, {
  AbortController,
  AbortSignal,
  setTimeout,
  clearTimeout: (timer) => timers.delete(timer),
  console: { log: print, warn: print, error: print },
  performance: { now: Date.now },
  queueMicrotask: (callback) => Promise.resolve().then(callback),
});

// Hermes has had this since React Native 0.71, which is later than its last release on npm.
Object.defineProperty(Array.prototype, 'at', {
  value(index) {
    return this[index < 0 ? this.length + index : index];
  },
});

require('./whole-engine.cjs')()
  .then(JSON.stringify, (error) => error.stack)
  .then((text) => {
    print(text);
    timers.clear();
  });
