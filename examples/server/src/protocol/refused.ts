import type { Refusal } from './messages.js';

export class Refused extends Error implements Refusal {
  readonly code: Refusal['code'];

  constructor(code: Refusal['code'], message: string) {
    super(message);
    this.code = code;
  }
}
