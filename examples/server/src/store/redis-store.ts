import { EventEmitter } from 'node:events';
import type { Store } from '@gringo/online/server';
import type { Redis } from 'ioredis';

/** Redis runs a script in one step, so of two writes of one version only the first is made. */
const WRITE = `
  if tonumber(redis.call('HGET', KEYS[1], 'version') or 0) ~= ARGV[1] - 1 then return 0 end
  redis.call('HSET', KEYS[1], 'version', ARGV[1], 'text', ARGV[2], 'isOver', ARGV[3])
  redis.call('PEXPIRE', KEYS[1], ARGV[4])
  redis.call('PUBLISH', KEYS[1], ARGV[1])
  return 1`;

/** A whole `Store`: each game is a hash, which expires `lifetime` milliseconds after its last write. */
export function redisStore(redis: Redis, prefix: string, lifetime: number): Store {
  return {
    async read(game) {
      const [text, version] = await redis.hmget(prefix + game, 'text', 'version');
      return text ? { text, version: Number(version) } : undefined;
    },
    write: async (game, { version, text, isOver }) =>
      (await redis.eval(WRITE, 1, prefix + game, version, text, Number(isOver), lifetime)) === 1,
  };
}

/** A store's optional `watch`, which tells of another process's move at once. It needs a connection of its own. */
export function redisWatch(listener: Redis, prefix: string): Store['watch'] {
  const changes = new EventEmitter().setMaxListeners(0);
  // Nothing is heard before a subscription begins, or while the connection is down, so the host then reads again.
  const subscribe = (key: string): unknown =>
    listener.subscribe(key).then(
      () => changes.emit(key),
      () => changes.emit(key),
    );
  listener.on('message', (key, version) => changes.emit(key, Number(version)));
  listener.on('ready', () => changes.eventNames().map(String).forEach(subscribe));
  return (game, onChange) => {
    const key = prefix + game;
    changes.on(key, onChange);
    subscribe(key);
    return () => {
      if (changes.off(key, onChange).listenerCount(key) === 0) listener.unsubscribe(key).catch(() => {});
    };
  };
}
