// A strict program written against the first release's types, in the ways that make a change of type a break:
// switches and records over unions, and objects written by hand. It must always compile. Never edit it.
import {
  applyMove,
  type Bot,
  type BotTurn,
  type Card,
  CONTINENTS,
  type Continent,
  createGame,
  type ErrorCode,
  type ExpeditionView,
  eventsFor,
  type Face,
  type FilledOptions,
  type GameEvent,
  type GameOptions,
  type GameRecord,
  type GameState,
  GringoError,
  type GringoMachine,
  type Guess,
  gringoMachine,
  type Inspector,
  imagineState,
  inspectAs,
  type Json,
  legalMoves,
  type Move,
  makeRecord,
  type Phase,
  type PlayerOptions,
  type PlayerView,
  parseMove,
  parseRecord,
  type Result,
  type Rules,
  replay,
  type Seat,
  snapshotOf,
  stateOf,
  type Victory,
  type View,
  type Viewer,
  viewFor,
} from 'gringo';
import {
  type ArenaOptions,
  arena,
  BOT_LEVELS,
  type BotLevel,
  type BotOptions,
  heuristicBot,
  randomBot,
  type SearchOptions,
  type Standing,
  searchBot,
} from 'gringo/bots';
import {
  type Channel,
  type Clock,
  type Connection,
  connectRemote,
  createTable,
  type Listener,
  type MoveReport,
  type RemoteConnection,
  type SeatMove,
  type Snapshot,
  type Status,
  serveConnection,
  type Table,
  type TableOptions,
  type TableSettings,
} from 'gringo/headless';
import {
  GringoProvider,
  type GringoProviderProps,
  type Moves,
  useDeadline,
  useEvents,
  useGameEvent,
  useMoves,
  useStatus,
  useTable,
  useView,
} from 'gringo/react';
import {
  type Catalogue,
  describeEvent,
  describeMove,
  type Locale,
  type Named,
  playerName,
  type Sentences,
} from 'gringo/text';
import { createActor, type SnapshotFrom } from 'xstate';

// Closed unions. A record stops compiling when its union gains a member, and when it loses one.

export const moveKeys: Record<Move['type'], string> = {
  place: 'p',
  bid: 'b',
  pass: 'x',
  reveal: 'r',
  discard: 'd',
};
export const phases: Record<Phase, number> = {
  placement: 1,
  auction: 2,
  expedition: 3,
  penalty: 4,
  victory: 5,
};
export const lamps: Record<Status, string> = { open: 'green', closed: 'grey', disconnected: 'red' };
export const stars: Record<BotLevel, number> = { easy: 1, normal: 2, hard: 3 };
export const endings: Record<Victory['reason'], string> = { toucans: 'won', 'last-standing': 'survived' };
export const outcomes: Record<ExpeditionView['outcome'], string> = {
  underway: '…',
  success: '+',
  failure: '-',
};
export const icons: Record<Face, string> = { day: '☀', night: '☾' };
export const limits: Record<keyof Rules, number> = { days: 3, nights: 1, toucansToWin: 2 };
export const wonBy: Record<Extract<GameEvent, { type: 'gameWon' }>['reason'], string> = endings;

export function detailOf(move: Move): string | number {
  switch (move.type) {
    case 'place':
      return move.face;
    case 'bid':
      return move.amount;
    case 'pass':
      return move.seat;
    case 'reveal':
      return move.target;
    case 'discard':
      return move.index;
  }
}

export function chartStateOf({ value }: SnapshotFrom<GringoMachine>): string {
  if (typeof value === 'object') return 'expedition' in value ? value.expedition : value.penalty;
  return { placement: 'p', auction: 'a', elimination: 'e', victory: 'v' }[value];
}

// Open unions. They may gain members, and keep these.

export const codes: ErrorCode[] = [
  'invalid-move',
  'game-over',
  'not-your-turn',
  'wrong-phase',
  'card-not-in-hand',
  'must-place-first',
  'bid-out-of-range',
  'own-cards-first',
  'nothing-to-reveal',
  'index-out-of-range',
  'invalid-options',
  'invalid-viewer',
  'invalid-record',
  'unsupported-version',
  'record-too-large',
  'wrong-seat',
  'stale-move',
  'storage-failed',
  'table-closed',
  'disconnected',
];

export const events: GameEvent[] = [
  { type: 'cardPlaced', seat: 0, face: null },
  { type: 'bidMade', seat: 0, amount: 1 },
  { type: 'passed', seat: 1 },
  { type: 'auctionWon', seat: 0, amount: 1 },
  { type: 'cardRevealed', seat: 0, owner: 0, face: 'night' },
  { type: 'expeditionSucceeded', seat: 0, toucans: 1 },
  { type: 'expeditionFailed', seat: 0, owner: 0 },
  { type: 'cardLost', seat: 0, picker: 1, face: 'day' },
  { type: 'playerEliminated', seat: 0 },
  { type: 'roundStarted', round: 2, starter: 1 },
  { type: 'gameWon', seat: 1, reason: 'last-standing' },
];

export const actorOf = (event: GameEvent): Seat =>
  event.type === 'roundStarted' ? event.starter : event.seat;

// What a program writes by hand.

const rules: Rules = { days: 3, nights: 1, toucansToWin: 2 };
const player: Required<Pick<PlayerOptions, 'id' | 'name' | 'continent'>> = {
  id: 'a',
  name: 'A',
  continent: 'asia',
};
const options: GameOptions = { players: [player, {}], firstSeat: 1, rules: { days: 2 }, seed: 7 };
export const filled: FilledOptions = { players: [player], firstSeat: 0, rules, seed: 'seed' };
const meta: Json = { room: 'kitchen', bots: [null, 'hard'] };
const record: GameRecord = { format: 'gringo', version: 1, options, moves: [], deadline: null, meta };
const guess: Guess = { nightsInHand: 1, stack: ['day'] };
const card: Card = { face: null, revealed: false };
const victory: Victory = { winner: 0, reason: 'toucans' };
const standing: Standing = { wins: 1, rate: 0.5, interval: [0, 1] };

const seat: PlayerView = {
  seat: 0,
  id: null,
  name: 'A',
  continent: CONTINENTS[0],
  handCount: 4,
  stack: [card],
  toucans: 0,
  passed: false,
  eliminated: false,
};

const view: View = {
  viewer: 'spectator',
  phase: 'expedition',
  round: 1,
  moveCount: 0,
  rules,
  players: [seat],
  hand: null,
  bid: { seat: 0, amount: 1 },
  expedition: {
    seat: 0,
    amount: 1,
    outcome: 'underway',
    reveals: [{ owner: 0, face: 'day' }],
    stacks: [[card]],
  },
  toAct: [0],
  legalMoves: [],
  winner: victory.winner,
};

const snapshot: Snapshot = { view, events, deadline: null, status: 'open' };
const refusal: Result = { ok: false, error: { code: 'disconnected', message: 'Not yet.' } };

const connection: Connection = {
  getSnapshot: () => snapshot,
  send: async (move: SeatMove, options?: { readonly at?: number }) =>
    options?.at && move ? refusal : { ok: true },
  subscribe(listener: Listener) {
    if (typeof listener === 'function') listener(snapshot);
    else listener.next?.(snapshot);
    return { unsubscribe() {} };
  },
};

export const remote: RemoteConnection = { ...connection, close() {} };

const table: Table = {
  seat: () => connection,
  spectator: () => connection,
  setBot(_seat: Seat, _bot: Bot | null) {},
  save: () => record,
  start() {},
  close() {},
  settled: async () => {},
  finished: Promise.resolve(null),
};

const channel: Channel = { send(_message: string) {}, listen: (_onMessage, _onClose) => () => {} };
const clock: Clock = {
  now: Date.now,
  setTimeout: (callback, ms) => setTimeout(callback, ms),
  clearTimeout() {},
};
const inspector: Inspector = { next: (event) => console.log(event.type) };
const bot: Bot = ({ view, signal }: BotTurn) =>
  signal?.aborted ? Promise.reject() : (view.legalMoves[0] as Move);
const moves: Moves = { legal: [], pending: false, error: null, send: connection.send };

const settings: TableSettings = {
  autoStart: false,
  bots: [null, bot],
  botDelay: (turn) => turn.events.length,
  turnTimeout: 1000,
  clock,
  meta,
  inspect: inspector,
  inspectAs: 'host',
  persist: async (record: GameRecord) => record.moves.length,
  onMove: ({ move, state, events }: MoveReport) => [moveKeys[move.type], state.options.seed, events.length],
  onError: (error: unknown) => error,
};

const name = ({ name, continent }: Named): string => continent ?? name;

const choices: Sentences<Move> = {
  place: ({ face }) => face,
  bid: ({ amount }) => amount.toFixed(),
  pass: () => 'pass',
  reveal: ({ target }, who) => name(who(target)),
  discard: ({ index }) => index.toFixed(),
};

const eventSentences: Sentences<GameEvent> = {
  cardPlaced: ({ seat, face }, who) => `${name(who(seat))} ${face}`,
  bidMade: ({ amount }) => amount.toFixed(),
  passed: ({ seat }, who) => who(seat).name,
  auctionWon: ({ amount }) => amount.toFixed(),
  cardRevealed: ({ owner, face }, who) => `${name(who(owner))} ${icons[face]}`,
  expeditionSucceeded: ({ toucans }) => toucans.toFixed(),
  expeditionFailed: ({ owner }, who) => name(who(owner)),
  cardLost: ({ picker, face }, who) => `${name(who(picker))} ${face}`,
  playerEliminated: ({ seat }, who) => name(who(seat)),
  roundStarted: ({ round, starter }, who) => `${round} ${name(who(starter))}`,
  gameWon: ({ reason }) => endings[reason],
};

const continents: Record<Continent, string> = {
  'south-america': 'SA',
  europe: 'EU',
  asia: 'AS',
  africa: 'AF',
  'north-america': 'NA',
  australia: 'AU',
  antarctica: 'AN',
};

const catalogue: Catalogue = {
  continents,
  choices,
  events: eventSentences,
  moves: { reveal: choices.reveal, discard: choices.discard },
};

// An app calls a catalogue's sentences itself, and tells a locale's three forms apart.
const who = (): Named => ({ name: 'A', continent: null });
export const ownCalls: string[] = [
  catalogue.events.passed({ type: 'passed', seat: 0 }, who),
  catalogue.choices.pass({ type: 'pass', seat: 0 }, who),
  catalogue.moves.discard({ type: 'discard', seat: 0, index: 0 }, who),
];
export const languageOf = (locale: Locale): string =>
  typeof locale === 'string' ? { en: 'English', ru: 'Russian' }[locale] : locale.continents.asia;

// Every function, at its released signature.

type Applied = Result<{ readonly state: GameState; readonly events: readonly GameEvent[] }>;

export const functions: {
  createGame: (options: GameOptions) => GameState;
  applyMove: (state: GameState, move: Move) => Applied;
  legalMoves: (state: GameState, seat?: Seat) => readonly Move[];
  viewFor: (state: GameState, viewer: Viewer) => View;
  eventsFor: (events: readonly GameEvent[], viewer: Viewer) => readonly GameEvent[];
  imagineState: (view: View, guesses: readonly Guess[], seed: string | number) => GameState;
  parseMove: (input: unknown, seatCount?: number) => Result<{ readonly move: Move }>;
  makeRecord: (options: GameOptions, moves: readonly Move[]) => GameRecord;
  parseRecord: (text: string | Uint8Array) => Result<{ readonly record: GameRecord }>;
  replay: (record: GameRecord, moveCount?: number) => Applied;
  snapshotOf: (state: GameState) => SnapshotFrom<GringoMachine>;
  stateOf: (snapshot: SnapshotFrom<GringoMachine>) => GameState;
  describeEvent: (event: GameEvent, view: View, locale?: Locale) => string;
  describeMove: (move: Move, view: View, locale?: Locale) => string;
  playerName: (seat: Seat, view: View, locale?: Locale) => string;
  createTable: (options: TableOptions) => Table;
  serveConnection: (connection: Connection, channel: Channel) => () => void;
  connectRemote: (channel: Channel, options?: { readonly timeout?: number }) => Promise<RemoteConnection>;
  randomBot: (options?: BotOptions) => Bot;
  heuristicBot: (options?: BotOptions) => Bot;
  searchBot: (options?: SearchOptions) => Bot;
  arena: (options: ArenaOptions) => Promise<readonly Standing[]>;
} = {
  createGame,
  applyMove,
  legalMoves,
  viewFor,
  eventsFor,
  imagineState,
  parseMove,
  makeRecord,
  parseRecord,
  replay,
  snapshotOf,
  stateOf,
  describeEvent,
  describeMove,
  playerName,
  createTable,
  serveConnection,
  connectRemote,
  randomBot,
  heuristicBot,
  searchBot,
  arena,
};

export async function host(): Promise<readonly Standing[]> {
  const state = imagineState(view, [guess], 1);
  const keptRules: Rules[] = [view.rules, state.options.rules];
  const partialRules: Partial<Rules> | undefined = record.options.rules;
  const isCurrent: boolean = record.version === 1;

  const actor = createActor(gringoMachine, { input: options, inspect: inspectAs(0, inspector) }).start();
  actor.on('bidMade', ({ amount }) => amount.toFixed());
  for (const move of legalMoves(state)) if (actor.getSnapshot().can(move)) actor.send(move);
  const output: Victory | undefined = actor.getSnapshot().output;
  const isPicking: boolean = actor.getSnapshot().matches('penalty');

  const tables: Table[] = [table, createTable({ ...settings, ...options }), createTable({ restore: record })];
  for (const each of tables) {
    each.setBot(1, BOT_LEVELS.hard({ seed: 1 }));
    serveConnection(each.seat(0), channel)();
    await each.seat(0).send({ type: 'bid', amount: 1 }, { at: 0 });
  }
  const error = new GringoError('invalid-options', 'Why.', { cause: output });
  console.log(
    keptRules,
    partialRules,
    isCurrent,
    isPicking,
    error.code,
    describeMove({ type: 'pass', seat: 0 }, view, catalogue),
  );

  const onProgress = (done: number, total: number) => done / total;
  const bots = [bot, searchBot({ iterations: 10, seed: 'a' })];
  return [
    standing,
    ...(await arena({ bots, games: 2, rules, seed: 1, onProgress, onGame: ({ moves }) => moves })),
  ];
}

function Screen() {
  const whole: View = useView();
  const toAct: readonly Seat[] = useView(
    (view) => view.toAct,
    (a, b) => a.length === b.length,
  );
  const log: readonly GameEvent[] = useEvents();
  const deadline: number | null = useDeadline();
  const own: Moves = useMoves() ?? moves;
  useGameEvent('cardLost', ({ picker }) => picker.toFixed());
  useGameEvent('*', (event) => actorOf(event));
  return <p>{[whole.round, toAct, log.length, deadline, own.pending, lamps[useStatus()]].join()}</p>;
}

export function Game({ children }: Pick<GringoProviderProps, 'children'>) {
  const table: Table = useTable({ players: 2 }, [1]);
  return (
    <GringoProvider connection={table.seat(0)}>
      <Screen />
      {children}
    </GringoProvider>
  );
}
