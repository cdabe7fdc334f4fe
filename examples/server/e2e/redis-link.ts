import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A network between a server and Redis, which can be made to fail. New connections always work. */
export interface RedisLink {
  readonly url: string;
  /** The open connections stay open, and carry nothing any more. */
  readonly silence: () => void;
  /** Redis carries out each connection's next write of a game, and the connection breaks before the reply. */
  readonly loseNextReplies: () => void;
  readonly lostReplies: () => number;
  readonly close: () => void;
}

interface Wire {
  readonly ends: readonly Socket[];
  fault: 'none' | 'silent' | 'awaiting-write' | 'awaiting-reply';
}

export async function openRedisLink(redisPort: number): Promise<RedisLink> {
  const wires = new Set<Wire>();
  let lostReplies = 0;

  function cut(wire: Wire): void {
    wires.delete(wire);
    for (const end of wire.ends) end.destroy();
  }

  const listener = createServer({ noDelay: true, allowHalfOpen: true }, (server) => {
    const redis = connect({ port: redisPort, host: '127.0.0.1', noDelay: true });
    const wire: Wire = { ends: [server, redis], fault: 'none' };
    wires.add(wire);
    server.on('data', (command) => {
      if (wire.fault === 'awaiting-write' && command.includes('"moves"')) wire.fault = 'awaiting-reply';
      if (wire.fault !== 'silent') redis.write(command);
    });
    redis.on('data', (reply) => {
      if (wire.fault === 'awaiting-reply') {
        lostReplies += 1;
        cut(wire);
      } else if (wire.fault !== 'silent') server.write(reply);
    });
    // Not even the closing of a silent connection gets through.
    for (const end of wire.ends)
      for (const event of ['end', 'error']) end.on(event, () => wire.fault === 'silent' || cut(wire));
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const spoil = (fault: Wire['fault']): void => {
    for (const wire of wires) if (wire.fault !== 'silent') wire.fault = fault;
  };
  return {
    url: `redis://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    silence: () => spoil('silent'),
    loseNextReplies: () => spoil('awaiting-write'),
    lostReplies: () => lostReplies,
    close() {
      listener.close();
      for (const wire of wires) cut(wire);
    },
  };
}
