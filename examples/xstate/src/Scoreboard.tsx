import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { ActorRefFrom } from 'xstate';
import { type matchMachine, NAMES } from './match.js';

interface Props {
  readonly match: ActorRefFrom<typeof matchMachine>;
  readonly onInspect: () => void;
}

const BUTTONS = [
  { type: 'nextGame', label: 'Next game' },
  { type: 'newMatch', label: 'New match' },
] as const;

export function Scoreboard({ match, onInspect }: Props): ReactElement {
  const state = useSelector(match, (snapshot) => snapshot);
  const winsOf = (seat: number): number => state.context.winners.filter((winner) => winner === seat).length;
  return (
    <header>
      <output>Best of three: {NAMES.map((name, seat) => `${name} ${winsOf(seat)}`).join(', ')}</output>
      {BUTTONS.filter(({ type }) => state.can({ type })).map(({ type, label }) => (
        <button key={type} type="button" onClick={() => match.send({ type })}>
          {label}
        </button>
      ))}
      <button type="button" onClick={onInspect}>
        Inspect every card at stately.ai
      </button>
    </header>
  );
}
