import { heuristicBot } from '@gringo/bots';
import { inspectAs } from '@gringo/core';
import { GringoChart, GringoTable } from '@gringo/elements/react';
import { useTable } from '@gringo/react';
import { createBrowserInspector } from '@statelyai/inspect';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor } from 'xstate';
import { matchMachine } from './match.js';
import { Scoreboard } from './Scoreboard.js';

const stately = createBrowserInspector({
  autoStart: false,
  maxDeferredEvents: Infinity,
  serializationDepthLimit: 100,
});
const snapshot = JSON.parse(sessionStorage.getItem('match') ?? 'null') ?? undefined;
const match = createActor(matchMachine, { snapshot, inspect: inspectAs('all', stately.inspect) });
match.subscribe(() => sessionStorage.setItem('match', JSON.stringify(match.getPersistedSnapshot())));
match.start();

function Match(): ReactElement {
  const actor = useSelector(match, ({ children }) => children.game);
  const table = useTable({ actor, bots: [null, heuristicBot(), heuristicBot()], botDelay: 900 });
  return (
    <>
      <Scoreboard match={match} onInspect={stately.start} />
      {table && <GringoTable id="table" connection={table.seat(0)} />}
      <GringoChart for="table" />
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<Match />);
