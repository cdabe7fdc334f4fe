import type { Snapshot, Status } from '@gringo/headless';
import { createListeners, logError } from '@gringo/headless/internal';
import type { Change, Update } from '../protocol/messages.js';

/** The client's copy of the table. Updates may come twice or out of order, and each change is told once. */
export class Mirror {
  readonly getSnapshot = (): Snapshot => this.#snapshot as Snapshot;
  readonly listeners = createListeners(this.getSnapshot, logError);
  status: Status = 'open';
  #snapshot: Snapshot | undefined;
  #version = 0;
  #after = 0;
  #offset = 0;

  /** Tells the host how far the client has come. */
  get query(): string {
    return `version=${this.#version}&after=${this.#after}`;
  }

  /** @param askedAt - When the request that brought the update was sent. */
  receive({ version, after, now, deadline, changes, welcome }: Update, askedAt: number): void {
    // The host read its clock between the request and now. An offset that fits that is kept, so that it holds still.
    const least = now - Date.now();
    if (this.#offset < least || this.#offset > now - askedAt) this.#offset = least;
    const isNews = welcome || (version > this.#version && after - changes.length <= this.#after);
    this.setStatus('open');
    if (!isNews) return;

    const news = welcome ? changes : changes.slice(changes.length - (after - this.#after));
    [this.#version, this.#after] = [version, after];
    for (const change of news) {
      const events = welcome ? change.events : [...this.getSnapshot().events, ...change.events];
      this.#show({ ...change, events }, change === news.at(-1) ? deadline : null);
    }
    if (this.getSnapshot().deadline !== deadline) this.#show(this.getSnapshot(), deadline);
  }

  setStatus(status: Status): void {
    if (this.status === status || this.status === 'closed') return;
    this.status = status;
    if (!this.#snapshot) return;
    this.#snapshot = { ...this.#snapshot, status };
    this.listeners.notify();
  }

  #show({ view, events, bots, standIns }: Change, deadline: number | null): void {
    if (this.status === 'closed') return;
    const isSkewed = deadline !== null && Math.abs(this.#offset) > 1000;
    this.#snapshot = {
      view,
      events,
      deadline,
      status: this.status,
      bots,
      ...(standIns && { standIns }),
      ...(isSkewed && { clockOffset: this.#offset }),
    };
    this.listeners.notify();
  }
}
