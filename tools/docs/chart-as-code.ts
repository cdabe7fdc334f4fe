import { gringoMachine } from '@gringo/core';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** The page of the manual that has the chart as Mermaid, and as code for Stately's editor. */
export function chartAsCode(): string {
  return `# The chart as code

Copy the [statechart](statechart.md) from here into your own docs or tools. \`npm run reports\` generates this page from
\`gringoMachine\`, and a test fails while it is stale.

## Mermaid

Mermaid has no arrows between the inner states of different parents, so the states are drawn flat.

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
  // Functions, such as the context's, have no JSON.
  return JSON.stringify(gringoMachine.config, null, 2).replace(
    /\{\s+("guard"|"actions")[^{}]*\}|\[[^[\]{}]*\]/g,
    (short) => short.replace(/\s+/g, ' '),
  );
}

function mermaid(root: AnyStateNode): string {
  const leavesOf = (node: AnyStateNode): AnyStateNode[] =>
    node.type === 'compound' ? Object.values<AnyStateNode>(node.states).flatMap(leavesOf) : [node];
  const leaves = leavesOf(root);
  // Mermaid draws only one loop on a state, so transitions with the same ends share an arrow.
  const labels = new Map<string, string[]>();
  for (const node of [...leaves, root]) {
    for (const transition of [...[...node.transitions.values()].flat(), ...(node.always ?? [])]) {
      const ends = `${node.id} --> ${(transition.target?.[0] ?? node).id}`;
      labels.set(ends, [...(labels.get(ends) ?? []), labelOf(transition)]);
    }
  }
  return [
    'stateDiagram-v2',
    `${root.id}: any state`,
    ...leaves.filter(({ path }) => path.length > 1).map(({ id, path }) => `${id}: ${path.join('.')}`),
    `[*] --> ${root.initial.target[0]?.id}`,
    ...[...labels].map(([ends, names]) => `${ends}: ${names.join(', ')}`),
    ...leaves.filter(({ type }) => type === 'final').map(({ id }) => `${id} --> [*]`),
  ].join('\n  ');
}

/** A move is labelled with its type, and a transition that the game takes by itself with its guard. */
function labelOf({ eventType, guard }: AnyTransitionDefinition): string {
  const condition =
    typeof guard === 'string'
      ? `[${guard.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}]`
      : 'next round';
  return eventType || condition;
}
