import type { AnyStateNode } from 'xstate';
import {
  type Box,
  type ChartLayout,
  type ChartState,
  LINE_HEIGHT,
  START,
  WIDTH,
} from '../../src/chart/layout.js';
import type { ChartWords } from '../../src/chart/words/words.js';
import { arrange, type Route } from './arrange.js';
import { centredOn, middleOf, moved, overlap, type Point, pathOf, segmentsOf } from './geometry.js';
import { type Arrow, arrowsOf, descendantsOf } from './graph.js';
import { measureLabel, measureState, measureTitle } from './measure.js';
import { layOutResigning } from './resigning.js';

const MARGIN = 7;
/** The arrows back to the first state share one line up the right side, here. */
const RETURN_X = WIDTH - 9;
/** The room above the first state, for the arrow that a game starts with. */
const TOP = 34;

/**
 * Lays out a machine itself, so the picture cannot differ from the rules that run. ELK places the states and the
 * arrows that lead on. It would tangle the arrows that lead back, so those are added here.
 */
export async function layOutChart(root: AnyStateNode, words: ChartWords): Promise<ChartLayout> {
  const { onward, back } = arrowsOf(root);
  const arrangement = await arrange(root, onward, words);
  if (arrangement.width > RETURN_X - 2 * MARGIN)
    throw new Error('The chart is too wide. Shorten some labels.');
  const offset = { x: Math.round((RETURN_X - arrangement.width) / 2), y: TOP };
  const boxOf = (id: string): Box => moved(arrangement.boxes.get(id) as Box, offset);

  const routes = [
    routeIn(root, boxOf, words),
    ...arrangement.routes.map((route) => ({
      ...route,
      points: route.points.map((point) => moved(point, offset)),
      label: moved(route.label, offset),
    })),
    ...back.map((arrow) => routeBack(arrow, back, boxOf, words)),
  ];
  const lines = routes.flatMap(({ points }) => segmentsOf(points));
  const states = descendantsOf(root).map((node): ChartState => {
    const box = boxOf(node.id);
    const { title, loops } = measureState(node, words);
    return {
      id: node.id,
      type: node.type,
      children: Object.values<AnyStateNode>(node.states).map(({ id }) => id),
      ...box,
      title: node.type === 'compound' ? clearOf(lines, moved(title, box), box) : moved(title, box),
      loops: loops.map((loop) => moved(loop, box)),
    };
  });
  const arrows = routes.map(({ points, ...arrow }) => ({ ...arrow, path: pathOf(points) }));
  const frame = { x: 1, y: 1, width: WIDTH - 2, height: TOP + arrangement.height + MARGIN };
  const resigning = layOutResigning(root, words, frame);
  return { height: resigning.box.y + resigning.box.height + 2, frame, states, arrows, resigning };
}

function routeIn(root: AnyStateNode, boxOf: (id: string) => Box, words: ChartWords): Route {
  const target = root.initial.target[0]?.id as string;
  const tip = { x: middleOf(boxOf(target)).x, y: boxOf(target).y };
  const label = { name: START, ...centredOn({ x: tip.x, y: LINE_HEIGHT - 2 }, measureTitle(START, words)) };
  return {
    source: START,
    target,
    isMove: false,
    label,
    points: [{ x: tip.x, y: label.y + label.height }, tip],
  };
}

function routeBack(
  arrow: Arrow,
  all: readonly Arrow[],
  boxOf: (id: string) => Box,
  words: ChartWords,
): Route {
  const { source, target, name, isMove } = arrow;
  const sideOf = (id: string): Point => ({ x: boxOf(id).x + boxOf(id).width, y: middleOf(boxOf(id)).y });
  const [from, to] = [sideOf(source), sideOf(target)];
  // A label that several arrows share stands once, on the last stretch, which they all take.
  const beside = all.filter((other) => other.name === name).length > 1 ? to : from;
  const label = {
    name,
    ...centredOn({ x: (RETURN_X + beside.x) / 2, y: beside.y }, measureLabel(name, words, isMove)),
  };
  return {
    source,
    target,
    isMove,
    label,
    points: [from, { x: RETURN_X, y: from.y }, { x: RETURN_X, y: to.y }, to],
  };
}

/** Moves a group's title to the right until no arrow runs through it. */
function clearOf(lines: readonly Box[], title: Box, group: Box): Box {
  for (let x = title.x; x + title.width < group.x + group.width; x++) {
    if (!lines.some((line) => overlap(line, { ...title, x: x - 4, width: title.width + 4 })))
      return { ...title, x };
  }
  return title;
}
