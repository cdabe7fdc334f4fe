import type { ReviewedChoice } from '@gringo/bots';
import type { Move } from '@gringo/core';
import { costliestOf, isClearLoss } from '@gringo/core/internal';
import { describeAdvice, describeMove, playerName } from '@gringo/core/text';
import { html, nothing, type TemplateResult } from 'lit';
import { cssVars } from '../base/css-vars.js';
import { withSafeNames } from '../base/names.js';
import { percent } from '../table/words/words.js';
import type { Choice, Review } from './reviewer.js';
import type { Position } from './saved-game.js';
import type { Screen } from './screen.js';

/** The position with each stack's risk. Before a costly first card, the last round's outcome makes way for it. */
export function withChances(position: Position, choice: ReviewedChoice | undefined): Position {
  if (!choice) return position;
  const showsOutcome = position.showsOutcome && !isClearLoss(choice);
  return { ...position, showsOutcome, chances: choice.analysis };
}

/** What the viewer is about to play and why that is good or bad, and then any clearly better move. */
export function drawAdvice(
  { view, labels, locale }: Screen,
  choice: ReviewedChoice | undefined,
): TemplateResult {
  const line = (move: Move, label: (move: string, chance: string) => string, win: number): TemplateResult =>
    html`<p><strong>${label(describeMove(move, view, locale), percent(win))}</strong> ${
      choice && describeAdvice(choice.analysis, move, view, locale)
    }</p>`;
  const lines = choice && [
    line(choice.played, labels.played, choice.win),
    isClearLoss(choice)
      ? line(choice.best, labels.better, choice.win + choice.loss)
      : html`<p>${labels.wellPlayed}</p>`,
  ];
  return html`<div class="advice" part="note" aria-live="polite">${lines ?? nothing}</div>`;
}

/** The graph of the viewer's winning chance, and their costliest choices. */
export function drawCoach(screen: Screen, review: Review | undefined): TemplateResult {
  const { view, labels, locale } = screen;
  const content =
    review && view.viewer !== 'spectator'
      ? html`<p class="heading">${labels.chanceOf(playerName(view.viewer, view, locale))}</p>${drawReview(screen, review)}`
      : html`<p class="soft">${labels.chooseSeat}</p>`;
  return html`<div class="panel coach" part="coach">${content}</div>`;
}

function drawReview(screen: Screen, { choices, progress, error }: Review): TemplateResult {
  const { labels, position } = screen;
  if (error) return html`<p class="notice" role="alert" lang="en">${error.message}</p>`;
  if (!choices)
    return html`<label class="soft">${labels.reviewing}<progress value=${progress}></progress></label>`;
  if (choices.length === 0) return html`<p class="soft">${labels.noChoices}</p>`;

  const costliest = costliestOf(choices);
  const latest = choices.find(({ at }) => at + 1 === position.move);
  return html`${drawGraph(screen, choices, costliest)}
    <p class="latest soft">${latest ? labels.chanceAfter(percent(latest.win)) : nothing}</p>
    <p class="heading">${costliest.length > 0 ? labels.costliest : labels.noCostlyChoice}</p>
    ${costliest.map((choice, rank) => drawCostly(screen, choice, rank))}`;
}

function drawGraph(screen: Screen, choices: readonly Choice[], costliest: readonly Choice[]): TemplateResult {
  const { position, moveCount, view, labels, goTo } = screen;
  const { winner, players } = position.game.end;
  const points = choices.map(({ at, win }) => ({ move: at + 1, win }));
  const isDecided =
    winner !== null || players.some(({ seat, eliminated }) => seat === view.viewer && eliminated);
  if (isDecided) points.push({ move: moveCount, win: winner === view.viewer ? 1 : 0 });
  const line = points.map(({ move, win }) => `${move} ${(1 - win).toFixed(3)}`).join('L');
  const area = `M${points[0]?.move} 1L${line}V1z`;
  const description = points.map(({ move, win }) => `${labels.moveNumber(move)} ${percent(win)}`).join(', ');
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * moveCount));
  };

  // The picture is stretched to its box, so whatever must keep its shape is HTML on top of it.
  return html`<div class="graph" part="graph" role="img" aria-label=${description}>
    <div class="scale"><span>100%</span><span>50%</span><span>0%</span></div>
    <div class="plot" @click=${seek}>
      <svg viewBox="0 0 ${moveCount} 1" preserveAspectRatio="none">
        <path class="area" d=${area} />
        <path class="half" d="M0 .5H${moveCount}" />
        <path class="chance" d="M${line}h0" />
        <path class="now" d="M${position.move} 0V1" />
      </svg>
      ${costliest.map(
        ({ at, win }, rank) =>
          html`<span class="mark" ${cssVars({ '--x': (at + 1) / moveCount, '--y': win })}>${rank + 1}</span>`,
      )}
    </div>
  </div>`;
}

function drawCostly(screen: Screen, choice: Choice, rank: number): TemplateResult {
  const { position, labels, locale, showChoice } = screen;
  const { at, played, loss, view } = choice;
  return html`<button type="button" class="costly" part="button costly" aria-current=${at === position.move} @click=${() => showChoice(at)}>
    <span class="mark" aria-hidden="true">${rank + 1}</span>
    <span>${labels.moveNumber(at + 1)} ${describeMove(played, withSafeNames(view()), locale)}</span>
    <strong>−${percent(loss)}</strong>
  </button>`;
}
