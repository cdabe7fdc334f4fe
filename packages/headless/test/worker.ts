import { parentPort, workerData } from 'node:worker_threads';
import { randomBot } from '@gringo/bots';
import { createTable, serveConnection } from '@gringo/headless';
import { portChannel } from './port.js';

const table = createTable({
  players: 3,
  seed: 1,
  bots: { 1: randomBot({ seed: 2 }), 2: randomBot({ seed: 3 }) },
});
serveConnection(table.seat(0), portChannel(workerData));
table.finished.then((view) => parentPort.postMessage(view));
