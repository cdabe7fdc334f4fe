// Redux Toolkit freezes what it stores, hands reducers a draft of it, and complains of what is mutated or not plain.
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { applyMove, createGame, legalMoves, viewFor } from 'gringo';
import { heuristicBot } from 'gringo/bots';
import { createTable } from 'gringo/headless';

const options = { players: 3, seed: 1 };

const { actions, reducer } = createSlice({
  name: 'gringo',
  initialState: { snapshot: null, record: null, state: createGame(options) },
  reducers: {
    changed(draft, { payload }) {
      draft.snapshot = payload;
    },
    stored(draft, { payload }) {
      draft.record = payload;
    },
    moved(draft, { payload }) {
      if (legalMoves(draft.state).length > 0) draft.state = applyMove(draft.state, payload).state;
    },
  },
});

// The checks also warn when they are slow, which says nothing about the data.
const patient = { warnAfter: Number.POSITIVE_INFINITY };
const store = configureStore({
  reducer,
  middleware: (defaults) => defaults({ immutableCheck: patient, serializableCheck: patient }),
});

const table = createTable({
  ...options,
  announce: true,
  bots: [1, 2, 3].map((seed) => heuristicBot({ seed })),
  persist: (record) => store.dispatch(actions.stored(record)),
  onMove: ({ move }) => store.dispatch(actions.moved(move)),
});
table.seat(0).subscribe((snapshot) => store.dispatch(actions.changed(snapshot)));
await table.finished;
await table.settled();

const { snapshot, record, state } = store.getState();
const restored = createTable({ restore: record }).seat(0).getSnapshot();
console.log(snapshot.events.at(-1).type, viewFor(state, 0).phase, restored.view.phase);
