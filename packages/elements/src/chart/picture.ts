import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Trail } from './follower.js';
import {
  type Box,
  type ChartArrow,
  type ChartLayout,
  type ChartState,
  FONT_SIZE,
  LINE_HEIGHT,
  ROOT,
  START,
  WIDTH,
  widthOf,
} from './layout.js';
import { type ChartWords, describeEnding } from './words/words.js';

/** What only a house rule or a resignation leads to is drawn faintly, so that the plain game stands out. */
const OPTIONAL = new Set(['ownChoice', 'travellerChooses', 'resignedBidWins', 'resign']);

const NO_TRAIL: Trail = { route: [], hasJumped: false };

/** Whether the trail took the arrow from one state to the other. A resignation's jump has no arrow of its own. */
export function leads({ route, hasJumped }: Trail, source: string, target: string): boolean {
  return route.some((id, at) => id === source && route[at + 1] === target && !(hasJumped && at === 0));
}

/** The chart as SVG, with the trail lit. */
export function drawChart(layout: ChartLayout, words: ChartWords, trail = NO_TRAIL): TemplateResult {
  const { frame, states, resigning } = layout;
  const hasResigned = trail.action?.type === 'resign';
  const arrows = [
    ...layout.arrows.map((arrow) => ({ arrow, isLit: leads(trail, arrow.source, arrow.target) })),
    { arrow: resigning.arrow, isLit: hasResigned },
  ];
  const jumpedTo = trail.hasJumped ? trail.route[1] : null;
  // Arrows share stretches and labels, so the lit ones are drawn last, and all labels after all lines.
  const ordered = [...arrows.filter(({ isLit }) => !isLit), ...arrows.filter(({ isLit }) => isLit)];
  const labels = new Map(ordered.map((each) => [`${each.arrow.label.x} ${each.arrow.label.y}`, each]));

  return html`<svg xmlns="http://www.w3.org/2000/svg" part="picture" viewBox="0 0 ${WIDTH} ${layout.height}" font-size=${FONT_SIZE} role="img" aria-label=${words.title}>
    <defs>${['tip', 'lit-tip'].map(
      (id) =>
        svg`<marker id=${id} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0l8 4-8 4z"/></marker>`,
    )}</defs>
    <g class="frame">${rect(frame, 12)}</g>
    ${states.map((state) => drawState(state, words, trail))}
    ${ordered.map(
      ({ arrow, isLit }) =>
        svg`<path class="arrow ${styleOf(arrow, isLit)}" data-from=${arrow.source} data-to=${arrow.target} d=${arrow.path} marker-end="url(#${isLit ? 'lit-tip' : 'tip'})"/>`,
    )}
    ${[...labels.values()].map(({ arrow, isLit }) => {
      const { label } = arrow;
      const line = label.name === START ? words.states[START]?.[0] : words.labels[label.name];
      return svg`<g class="label ${styleOf(arrow, isLit)}">${rect(label, 4)}${text(line, label, arrow.isMove)}</g>`;
    })}
    <g class="endings"><title>${words.states[ROOT]?.[1]}</title>${rect(resigning.box, 8)}${resigning.endings.map(
      (ending) =>
        svg`<g class=${hasResigned && ending.target === jumpedTo ? 'lit' : nothing}>${text(describeEnding(ending.name, ending.target, words), ending)}</g>`,
    )}</g>
  </svg>`;
}

function drawState(state: ChartState, words: ChartWords, { route, action }: Trail): TemplateResult {
  const { id } = state;
  const [title, explanation] = words.states[id] ?? [];
  const isActive = [id, ...state.children].includes(route.at(-1) ?? '');
  const mark = isActive ? 'active' : route.slice(1).some((each) => each === id) ? 'passed' : '';
  return svg`<g class="state ${state.type} ${mark} ${OPTIONAL.has(id) ? 'optional' : ''}" part="state ${mark}" data-state=${id} aria-current=${isActive ? 'step' : nothing}>
    <title>${explanation}</title>${rect(state, 7)}${text(title, state.title, true)}${state.loops.map(
      (loop) =>
        svg`<g class="loop ${route[0] === id && action?.type === loop.name ? 'lit' : ''}">${rect(loop, 8)}${text(words.labels[loop.name], loop)}</g>`,
    )}
  </g>`;
}

function styleOf({ isMove, source, label }: ChartArrow, isLit: boolean): string {
  const isOptional = OPTIONAL.has(label.name) || OPTIONAL.has(source);
  return [isMove && 'move', isOptional && 'optional', isLit && 'lit'].filter(Boolean).join(' ');
}

function rect({ x, y, width, height }: Box, radius: number): TemplateResult {
  return svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${radius} />`;
}

/** Centres words in their box. An app's own noun may be longer than the box was made for, and is then narrowed. */
function text(words: string | undefined, box: Box, isBold = false): TemplateResult[] {
  const lines = (words ?? '').split('\n');
  const top = box.y + (box.height - lines.length * LINE_HEIGHT) / 2;
  return lines.map(
    (line, index) =>
      svg`<text x=${box.x + box.width / 2} y=${top + index * LINE_HEIGHT + 11} textLength=${widthOf(line, isBold) > box.width ? box.width : nothing} lengthAdjust="spacingAndGlyphs">${line}</text>`,
  );
}
