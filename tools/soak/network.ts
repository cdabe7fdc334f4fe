import type { ConnectOptions } from '@gringo/online/client';

/** What lies between the players and the processes: a balancer that knows of no failure, and a bad line. */
export class Network {
  /** Each request goes to any of these, be it dead or frozen. */
  urls: readonly string[] = [];
  /** The share of the replies that are lost after the process has done its work. */
  loss = 0;
  lostReplies = 0;

  readonly fetch: NonNullable<ConnectOptions['fetch']> = async (path, init) => {
    const response = await fetch(`${this.urls[Math.floor(Math.random() * this.urls.length)]}${path}`, init);
    if (Math.random() >= this.loss) return response;
    this.lostReplies += 1;
    await response.body?.cancel();
    throw new TypeError('The soak has lost this reply.');
  };
}
