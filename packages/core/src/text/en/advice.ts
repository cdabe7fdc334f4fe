import type { WholeCatalogue } from '../catalogue.js';
import type { Nouns } from './grammar.js';

export function englishAdvice({ day, night, toucan }: Nouns): WholeCatalogue['advice'] {
  const yourNight = `your ${night.bare(1)}`;
  const ownNight = `your own ${night.bare(1)}`;
  return {
    day: ({ isGood }) =>
      isGood
        ? `With only ${day.bare(2)} in your stack, you can bid for ${toucan.single}.`
        : `With only ${day.bare(2)} in your stack, the others can turn your cards over safely.`,
    coveredNight: ({ isGood, days }) =>
      isGood
        ? `This hides ${yourNight} under ${day.counted(days)}, so you can safely bid ${days} and keep the trap.`
        : `This buries ${yourNight} under ${day.counted(days)}, where the others are less likely to meet it.`,
    night: ({ isGood }) =>
      isGood
        ? `Your ${night.bare(1)} is a trap: whoever turns it over loses a card.`
        : `You turn over your own cards first, so with ${night.single} on top any bid of yours would fail.`,
    sureBid: ({ isGood, isFinal }) => {
      const covered = `Your own ${day.bare(2)} cover this bid`;
      if (isFinal) return `${covered} and nobody can outbid it, so it earns ${toucan.single}.`;
      return isGood
        ? `${covered}, so it earns ${toucan.single} unless someone outbids you.`
        : `${covered}, but someone can outbid you and take the expedition.`;
    },
    riskyBid: ({ isGood, days, success }) => {
      const needs = `You need ${day.counted(days)} from other stacks`;
      if (success === null) return `${needs}, and meeting ${night.single} there costs you a card.`;
      return isGood
        ? `${needs}: if the bid stands, your chance of ${toucan.single} is ${success}%.`
        : `${needs}: if the bid stands, your risk of meeting ${night.single} and losing a card is ${100 - success}%.`;
    },
    bluff: ({ isGood }) =>
      isGood
        ? `This bluff on top of ${ownNight} makes your stack look safe, but costs you a card if nobody outbids you.`
        : `This bid is on top of ${ownNight}: if nobody outbids you, you must turn it over and lose a card.`,
    lostBid: () => `This bid is on top of ${ownNight} and nobody can outbid it, so you lose a card.`,
    missedBid: ({ amount, success }) =>
      `This passes up a bid of ${amount}, which earns ${toucan.single} ${success}% of the time if it stands.`,
    passOnNight: ({ isGood }) =>
      isGood
        ? `Any bid would reach ${ownNight}, while a pass leaves it as a trap for the others.`
        : `A pass hints that your stack holds ${night.single}, and leaves the expedition to someone else.`,
    pass: ({ isGood, amount, success }) => {
      if (!isGood) return `A pass gives up this round's ${toucan.bare(1)} to the others.`;
      const risk =
        success === null || success === 100
          ? ''
          : `, while a bid of ${amount} loses one ${100 - success}% of the time if it stands`;
      return `A pass risks no card${risk}.`;
    },
    ownCard: () => 'You must turn over your own cards first.',
    otherCard: ({ seat, risk, better }, who) =>
      `The risk of ${night.single} on top of ${who(seat).name}'s stack is ${risk}%. ${
        better === null
          ? 'No other stack is clearly better for this expedition.'
          : `${who(better).name}'s stack gives this expedition a better chance.`
      }`,
    blindPick: () => 'The cards are shuffled, so one pick is as good as another.',
    giveUp: ({ face, left }) => {
      const noun = face === 'day' ? day : night;
      if (left > 0) return `This leaves you ${noun.counted(left)}.`;
      return `With no ${noun.bare(1)} left, you can never ${face === 'day' ? `earn ${toucan.single}` : 'set a trap'} again.`;
    },
    bidderNearWin: ({ seat }, who) => `${who(seat).name} wins the game if their bid stands and succeeds.`,
    rivalNearWin: ({ seat }, who) => `${who(seat).name} is one ${toucan.bare(1)} from winning.`,
    selfNearWin: () => `One more ${toucan.bare(1)} wins you the game.`,
    lastCard: () => 'If you lose your last card, you are out.',
  };
}
