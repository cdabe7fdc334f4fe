import { readFileSync } from 'node:fs';
import { gringoMachine, replay, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { chartAsCode } from '../../../tools/docs/chart-as-code.js';
import { SCENES } from '../../../tools/docs/scenes.js';

const page = chartAsCode();

test('the chart as code is current (npm run reports rewrites it)', async () => {
  await expect(page).toMatchFileSnapshot('../../../docs/chart-as-code.md');
});

test('the definition for the editor, and the Mermaid, have every transition of the real chart', () => {
  const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];
  const arrowsOf = (machine) =>
    nodesOf(machine.root)
      .flatMap((node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])])
      .map(({ source, eventType, guard, target = [source] }) => [source.id, target[0].id, eventType, guard]);
  const arrows = arrowsOf(gringoMachine);
  expect(arrowsOf(createMachine(JSON.parse(/createMachine\((.*)\);/s.exec(page)[1])))).toEqual(arrows);
  for (const [from, to, type] of arrows) expect(page).toMatch(new RegExp(`${from} --> ${to}: .*${type}`));
});

test("the glossary's view is a real one", () => {
  const glossary = readFileSync(new URL('../../../docs/glossary.md', import.meta.url), 'utf8');
  const view = viewFor(replay(SCENES.glossary.record).state, 1);
  expect(JSON.parse(/```json\n(.*?)```/s.exec(glossary)[1])).toStrictEqual(view);
  for (const field of Object.keys(view)) expect(glossary).toContain(`| \`${field}\` |`);
});
