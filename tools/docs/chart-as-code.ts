import { gringoMachine } from '@gringo/core';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** The page of the manual that has the chart as Mermaid, and as code for Stately's editor. */
export function chartAsCode(): string {
  return `# The chart as code

Copy the [statechart](statechart.md) from here into your own docs or tools. \`npm run reports\` generates this page from
\`gringoMachine\`, and a test fails while it is stale. Only the six outer states and the events are sure to keep their names.

## Mermaid

Resigning is possible in every state, so it is drawn once, on the box around the game.

\`\`\`mermaid
${mermaid(gringoMachine.root)}
\`\`\`

## For Stately's editor

In the editor, choose Import and paste this. It is the chart alone: the guards and actions are only names.

\`\`\`js
import { createMachine } from 'xstate';

export const gringo = createMachine(${definition()});
\`\`\`
`;
}

function definition(): string {
  // Functions, such as the context's, have no JSON. `emitEvent` is plumbing that follows every action.
  const plain = JSON.stringify(
    gringoMachine.config,
    (key, value) => (key === 'types' ? undefined : value),
    2,
  );
  return plain
    .replace(/"actions": (\[[^\]]*\])/g, (_, list: string) => {
      const names = (JSON.parse(list) as string[]).filter((name) => name !== 'emitEvent');
      return `"actions": ${JSON.stringify(names)}`;
    })
    .replace(/\{\s+("guard"|"actions")[^{}]*\}/g, (transition) => transition.replace(/\s+/g, ' '));
}

function mermaid(root: AnyStateNode): string {
  const leaves = (node: AnyStateNode): AnyStateNode[] =>
    node.type === 'compound' ? Object.values<AnyStateNode>(node.states).flatMap(leaves) : [node];
  // Mermaid draws only one loop on a state, so transitions with the same ends share an arrow.
  const labels = new Map<string, string[]>();
  for (const leaf of leaves(root)) {
    for (const transition of [...[...leaf.transitions.values()].flat(), ...(leaf.always ?? [])]) {
      const ends = `${leaf.id} --> ${(transition.target?.[0] ?? leaf).id}`;
      labels.set(ends, [...(labels.get(ends) ?? []), labelOf(transition)]);
    }
  }
  const arrows = [...labels].map(([ends, names]) => `  ${ends}: ${names.join(', ')}`);
  return ['stateDiagram-v2', ...box(root, '  '), ...arrows, `  ${root.id} --> ${root.id}: resign`].join('\n');
}

function box(node: AnyStateNode, indent: string): string[] {
  if (node.type !== 'compound') return [`${indent}${node.id}${node.type === 'final' ? ' --> [*]' : ''}`];
  const inside = Object.values<AnyStateNode>(node.states).flatMap((child) => box(child, `${indent}  `));
  const start = node.parent ? [] : [`${indent}  [*] --> ${node.initial.target[0]?.id}`];
  return [`${indent}state ${node.id} {`, ...start, ...inside, `${indent}}`];
}

/** A move is labelled with its type, and a transition that the game takes by itself with its guard. */
function labelOf({ eventType, guard }: AnyTransitionDefinition): string {
  const condition =
    typeof guard === 'string'
      ? `[${guard.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}]`
      : 'next round';
  return eventType || condition;
}
