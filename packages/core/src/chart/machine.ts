import { setup } from 'xstate';
import { checks, effects, facts, plays, resignationFacts } from '../flow/wiring.js';
import type { GameEvent } from '../model/event.js';
import type { GameAction } from '../model/move.js';
import type { StateTag } from '../model/state.js';
import {
  contextOf,
  type GameContext,
  type GameInput,
  type GameOutput,
  openInput,
  outputOf,
} from './context.js';
import { chartDefinition } from './definition.js';
import { withSavedGames } from './logic.js';
import type { GringoMachine } from './machine-type.js';
import {
  type Args,
  after,
  afterMove,
  afterResignation,
  fact,
  move,
  resignation,
  type Update,
} from './updates.js';

interface Types {
  context?: GameContext;
  events?: GameAction;
  input?: GameInput;
  output?: GameOutput;
  emitted?: GameEvent;
  tags?: StateTag;
}

/**
 * The game as an xstate statechart. A refused move changes nothing, and `snapshot.can(move)` is true exactly
 * when {@link applyMove} would accept it. Its persisted snapshot is a saved game, which every later release opens.
 * Overriding its guards or actions with `provide` is not supported.
 *
 * xstate stops an actor that is sent `null` or an event without a type, so let players move through a table.
 *
 * @example
 * ```ts
 * import { gringoMachine } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
 * actor.on('cardPlaced', (event) => console.log(event.seat));
 * actor.send({ type: 'place', seat: 0, face: 'day' });
 * actor.getSnapshot().matches('placement'); // true
 * ```
 */
export const gringoMachine: GringoMachine = /* @__PURE__ */ createGringoMachine();

/** A function, so that a bundler can drop the machine, and xstate with it, from a program of pure rules. */
function createGringoMachine(): GringoMachine {
  const types: Types = {};
  const game = setup({ types });

  /** Every action has this form: a rule changes the board, and the events that tell of it are kept and emitted. */
  const action = (update: (args: Args) => Update): ReturnType<typeof game.enqueueActions> =>
    game.enqueueActions(({ context, event, enqueue }) => {
      const { board, record, events } = update({ context, event });
      enqueue.assign({ board, record, events: [...context.events, ...events] });
      for (const each of events) enqueue.emit({ ...each });
    });

  const machine = game
    .extend({
      guards: {
        mayPlace: move('place', checks.place.mayPlace),
        mayOpenAuction: move('bid', checks.bid.mayOpenAuction),
        mayBid: move('bid', checks.bid.mayBid),
        mayPass: move('pass', checks.pass.mayPass),
        mayRevealOwn: move('reveal', checks.reveal.mayRevealOwn),
        mayRevealOther: move('reveal', checks.reveal.mayRevealOther),
        mayPick: move('discard', checks.discard.mayPick),
        mayChoose: move('discard', checks.discard.mayChoose),

        mayResign: resignation(resignationFacts.mayResign),
        travellerResigns: resignation(resignationFacts.travellerResigns),
        lastRivalResigns: resignation(resignationFacts.lastRivalResigns),

        nobodyCanRaise: fact(facts.nobodyCanRaise),
        resignedBidWins: fact(facts.resignedBidWins),
        ownCardsAreUp: fact(facts.ownCardsAreUp),
        metNight: fact(facts.metNight),
        travellerChooses: fact(facts.travellerChooses),
        bidIsMet: fact(facts.bidIsMet),
        noCardsLeft: fact(facts.noCardsLeft),
        enoughToucans: fact(facts.enoughToucans),
        onePlayerLeft: fact(facts.onePlayerLeft),
      },
      actions: {
        placeCard: action(afterMove('place', plays.place.placeCard)),
        makeBid: action(afterMove('bid', plays.bid.makeBid)),
        leaveAuction: action(afterMove('pass', plays.pass.leaveAuction)),
        turnCard: action(afterMove('reveal', plays.reveal.turnCard)),
        losePickedCard: action(afterMove('discard', plays.discard.losePickedCard)),
        loseChosenCard: action(afterMove('discard', plays.discard.loseChosenCard)),
        leaveGame: action(afterResignation),

        startExpedition: action(after(effects.startExpedition)),
        awardToucan: action(after(effects.awardToucan)),
        startPenalty: action(after(effects.startPenalty)),
        eliminate: action(after(effects.eliminate)),
        startRound: action(after(effects.startRound)),
        abandonRound: action(after(effects.abandonRound)),
        winByToucans: action(after(effects.winByToucans)),
        winAsLastPlayer: action(after(effects.winAsLastPlayer)),
        winByResignation: action(after(effects.winByResignation)),
      },
    })
    .createMachine({
      ...chartDefinition,
      context: ({ input }) => contextOf(openInput(input)),
      output: ({ context }) => outputOf(context),
    });
  return withSavedGames(machine);
}
