// Hermes as an app meets it: the engine's own globals, and those that React Native adds to them.
const { AbortController, AbortSignal } = require('abort-controller/dist/abort-controller');

const { print } = globalThis;
Object.assign(globalThis, {
  AbortController,
  AbortSignal,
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

require('./whole-engine.cjs')().then(
  (result) => print(JSON.stringify(result)),
  (error) => print(error.stack),
);
