import { heuristicBot } from 'gringo/bots';
import { GringoProvider, useEvents, useMoves, useTable, useView } from 'gringo/react';
import { describeEvent, describeMove } from 'gringo/text';

export function Game() {
  const table = useTable({
    players: [{ name: 'North' }, {}],
    seed: 1,
    bots: { 1: heuristicBot({ seed: 1 }) },
  });
  return (
    <GringoProvider connection={table.seat(0)}>
      <h1>Before the edit</h1>
      <Seat />
    </GringoProvider>
  );
}

function Seat() {
  const view = useView();
  const { legal, send } = useMoves();
  const log = useEvents().map((event, number) => ({ number, text: describeEvent(event, view) }));
  return (
    <>
      <ol>
        {log.map(({ number, text }) => (
          <li key={number}>{text}</li>
        ))}
      </ol>
      {legal.map((move) => (
        <button type="button" key={JSON.stringify(move)} onClick={() => send(move)}>
          {describeMove(move, view)}
        </button>
      ))}
      {view.winner !== null && <output>{view.phase}</output>}
    </>
  );
}
