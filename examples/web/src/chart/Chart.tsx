import type { ReactElement } from 'react';
import { type ChartLayout, type ChartState, LOOP_WIDTH } from './layout.js';
import { type Trail, wasTaken } from './trail.js';

interface Props {
  readonly layout: ChartLayout;
  readonly trail?: Trail;
  readonly title: string;
}

export function Chart({ layout, trail, title }: Props): ReactElement {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      className="chart"
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      role="img"
    >
      <title>{title}</title>
      <defs>
        {['tip', 'lit-tip'].map((id) => (
          <marker
            key={id}
            id={id}
            viewBox="0 0 8 8"
            refX="7"
            refY="4"
            markerWidth="7"
            markerHeight="7"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 0l8 4-8 4z" />
          </marker>
        ))}
      </defs>
      {layout.arrows.map((arrow) => {
        const isLit = trail && wasTaken(arrow, trail);
        return (
          <g
            key={`${arrow.source} ${arrow.target}`}
            className={`arrow ${arrow.move ? 'by-move' : 'by-itself'}${isLit ? ' lit' : ''}`}
          >
            <path d={arrow.path} markerEnd={isLit ? 'url(#lit-tip)' : 'url(#tip)'} />
            <text x={arrow.label.x + arrow.label.width / 2} y={arrow.label.y + 12}>
              {arrow.label.text}
            </text>
          </g>
        );
      })}
      {layout.states.map((state) => (
        <State key={state.id} state={state} trail={trail} />
      ))}
    </svg>
  );
}

function State({
  state,
  trail,
}: {
  readonly state: ChartState;
  readonly trail: Trail | undefined;
}): ReactElement {
  const { id, x, y, width, height, leaves, loops } = state;
  const isActive = leaves.includes(trail?.states.at(-1) ?? '');
  const wasPassed = trail?.states.slice(1, -1).includes(id);
  const classes = [
    'state',
    leaves.includes(id) ? 'leaf' : 'group',
    state.isFinal && 'final',
    isActive && 'active',
    wasPassed && 'passed',
  ];
  return (
    <g className={classes.filter(Boolean).join(' ')} data-state={id} transform={`translate(${x} ${y})`}>
      <title>{state.description}</title>
      <rect width={width} height={height} rx="8" />
      <text x="10" y="20">
        {state.title}
      </text>
      {loops.map((move, index) => (
        <g
          key={move}
          className={trail?.states[0] === id && trail.move === move ? 'loop lit' : 'loop'}
          transform={`translate(${width - (loops.length - index) * LOOP_WIDTH - 2} 6)`}
        >
          <rect width={LOOP_WIDTH - 4} height="18" rx="9" />
          <text x={LOOP_WIDTH / 2 - 2} y="14">
            {move}
          </text>
        </g>
      ))}
    </g>
  );
}
