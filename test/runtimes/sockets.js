// A host on the `ws` package, through the manual's own channel. runtimes.test.ts copies that into socket-channel.js.
import { once } from 'node:events';
import { heuristicBot } from 'gringo/bots';
import { connectRemote, createTable, serveConnection } from 'gringo/headless';
import { WebSocket, WebSocketServer } from 'ws';
import { socketChannel } from './socket-channel.js';

const table = createTable({ players: 2, seed: 1, bots: { 1: heuristicBot({ seed: 1 }) } });
const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 4096 });
server.on('connection', (socket) => serveConnection(table.seat(0), socketChannel(socket)));
await once(server, 'listening');

async function join() {
  const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  await once(socket, 'open');
  return { socket, connection: await connectRemote(socketChannel(socket)) };
}

const player = await join();

for (const [fault, frame] of [
  ['oversized', 'x'.repeat(5000)],
  ['malformed', Buffer.from([0xff, 0xfe])],
]) {
  const { socket, connection } = await join();
  socket.send(frame, { binary: false });
  const [code] = await once(socket, 'close');
  console.log(fault, code, connection.getSnapshot().status);
}

const { connection } = player;
await new Promise((resolve) => {
  connection.subscribe(({ view }) => {
    if (view.winner !== null) resolve();
    else if (view.legalMoves[0]) connection.send(view.legalMoves[0], { at: view.moveCount });
  });
  connection.send({ type: 'place', face: 'day' });
});
console.log(connection.getSnapshot().view.phase);

// Nothing may keep the process alive after this.
player.socket.close();
server.close();
