import type { InspectionEvent } from 'xstate';

interface ActorRef {
  readonly id: string;
  readonly sessionId: string;
  readonly logic: { readonly config: unknown };
  readonly getSnapshot: () => unknown;
}

/** An inspector's message as text. Its `actorRef` holds a function and the whole chart, so it is sent in parts. */
export function encodeInspection(message: InspectionEvent): string {
  const { id, sessionId, logic, getSnapshot } = message.actorRef as unknown as ActorRef;
  const opening = message.type === '@xstate.actor' && { logic, firstSnapshot: getSnapshot() };
  return JSON.stringify({ ...message, actorRef: { id, sessionId, ...opening } });
}

export function decodeInspection(text: string): InspectionEvent {
  const { actorRef, ...message } = JSON.parse(text);
  const { firstSnapshot, ...actor } = actorRef;
  return { ...message, actorRef: { ...actor, getSnapshot: () => message.snapshot ?? firstSnapshot } };
}
