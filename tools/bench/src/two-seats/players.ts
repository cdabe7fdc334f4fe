// The solution alone and its challenger as bots, so that games through the core can confirm the computed figure.
import type { Bot, BotTurn, Move, PlayerView } from '@gringo/core';
import { createSampler, type Random } from '../../../../packages/bots/src/random.js';
import { IN_HAND, NO_NIGHT, stackOf } from '../../../../packages/bots/src/two-seats/holding.js';
import { questionIn } from '../../../../packages/bots/src/two-seats/question.js';
import { type Play, type RivalRound, retell } from '../../../../packages/bots/src/two-seats/retell.js';
import { solvedChances } from '../../../../packages/bots/src/two-seats/solution.js';
import type { Challenger } from './challenger.js';

/** In the expedition and the penalty, two players have no choice that matters. */
function botFrom(chancesIn: (turn: BotTurn) => readonly number[] | undefined, random: Random): Bot {
  return (turn) => turn.view.legalMoves[createSampler(chancesIn(turn) ?? [1])(random)] as Move;
}

export function solvedBot(random: Random): Bot {
  return botFrom((turn) => {
    const question = questionIn(turn);
    return question && solvedChances(question.play.situation, question.position, question.holding);
  }, random);
}

export function challengerBot(challenger: Challenger, random: Random): Bot {
  return botFrom((turn) => {
    const question = questionIn(turn);
    if (!question) return undefined;
    const { players, viewer } = turn.view;
    const [self, rival] = [players[Number(viewer)], players[1 - Number(viewer)]] as [PlayerView, PlayerView];
    const belief = (retell(turn, self, rival) ?? []).slice(0, -1).reduce(beliefAfter, 1);
    return challenger.chancesAt(question.play, question.holding, belief);
  }, random);
}

/** The chance that the solution has its Night after a round, by Bayes' rule. */
function beliefAfter(belief: number, { before, shown, lostCard, play }: RivalRound): number {
  const { situation, rivalSide, path } = play as Play;
  let cases = [
    { holding: NO_NIGHT, weight: 1 - belief },
    { holding: IN_HAND, weight: belief },
  ];
  for (const [step, position] of path.entries()) {
    if (position.turn !== rivalSide || position.isOver) continue;
    cases = cases.flatMap(({ holding: held, weight }) =>
      (position.choices.get(held) ?? []).flatMap(({ next, holding }, at) =>
        next === path[step + 1]
          ? [{ holding, weight: weight * (solvedChances(situation, position, held)?.[at] ?? 0) }]
          : [],
      ),
    );
  }
  let [withNight, either] = [0, 0];
  for (const { holding, weight } of cases) {
    const fromTop = stackOf(holding, path.at(-1)?.placed[rivalSide] ?? 0).reverse();
    if (shown.some((face, depth) => face !== fromTop[depth])) continue;
    either += weight;
    if (holding !== NO_NIGHT) withNight += weight;
  }
  return (withNight / either) * (lostCard ? 1 - 1 / before.cards : 1);
}
