// boardgame.io's own server, in memory, with both versions of the rules.
import type { AddressInfo } from 'node:net';
import { Server } from 'boardgame.io/server';
import { PEER_GAMES } from './peer-games.js';

const server = Server({ games: Object.values(PEER_GAMES), origins: false });
server.router.get('/cpu', (context) => {
  context.body = process.cpuUsage();
});

// It hands `port` to Node's `listen`, and has no other way to keep to loopback.
const port = { port: 0, host: '127.0.0.1' } as unknown as number;
void server
  .run({ port })
  .then(({ appServer }) =>
    console.log(`online at http://127.0.0.1:${(appServer.address() as AddressInfo).port}`),
  );
