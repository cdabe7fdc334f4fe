import type { View } from '@gringo/core';

/** Characters that set the direction of the text after them. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The same view, with names that cannot change the direction of the sentence that they are put into. */
export function withSafeNames(view: View): View {
  return { ...view, players: view.players.map((player) => ({ ...player, name: isolate(player.name) })) };
}

/** A name's own controls are dropped, because one of them could end the isolation early. */
function isolate(name: string): string {
  const plain = name.replace(DIRECTION_CONTROLS, '');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
