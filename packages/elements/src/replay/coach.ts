import type { Move } from '@gringo/core';
import { describeMove, playerName } from '@gringo/core/text';
import { html, nothing, type TemplateResult } from 'lit';
import { cssVars } from '../base/css-vars.js';
import { withSafeNames } from '../base/names.js';
import type { Choice, Review } from './reviewer.js';
import type { Screen } from './screen.js';

/** The coach's chances are estimates. A smaller loss than this may be only its noise, and is not called a mistake. */
const CLEAR_LOSS = 0.03;
const MOST_MARKS = 3;

/** The graph of the viewer's winning chance, the note on the last move, and their costliest choices. */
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

  const costliest = choices
    .filter(({ loss }) => loss >= CLEAR_LOSS)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_MARKS);
  const latest = choices.find(({ at }) => at + 1 === position.move);
  return html`${drawGraph(screen, choices, costliest)}
    <p class="note" part="note" aria-live="polite">${latest ? noteOn(latest, screen) : nothing}</p>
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
  const { position, labels, goTo } = screen;
  const move = choice.at + 1;
  return html`<button type="button" class="costly" part="button costly" aria-current=${move === position.move} @click=${() => goTo(move)}>
    <span class="mark" aria-hidden="true">${rank + 1}</span>
    <span>${labels.moveNumber(move)} ${wordsFor(choice.played, choice, screen)}</span>
    <strong>−${percent(choice.loss)}</strong>
  </button>`;
}

function noteOn(choice: Choice, screen: Screen): string {
  const { win, loss, best } = choice;
  const { labels } = screen;
  const verdict =
    loss >= CLEAR_LOSS
      ? labels.better(wordsFor(best, choice, screen), percent(win + loss))
      : labels.wellPlayed;
  return `${labels.chanceAfter(percent(win))} ${verdict}`;
}

function wordsFor(move: Move, { view }: Choice, { locale }: Screen): string {
  return describeMove(move, withSafeNames(view()), locale);
}

function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}
