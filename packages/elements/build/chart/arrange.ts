import Elk from 'elkjs/lib/elk.bundled.js';
import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import type { AnyStateNode } from 'xstate';
import type { Box, Label } from '../../src/chart/layout.js';
import type { ChartWords } from '../../src/chart/words/words.js';
import type { Point } from './geometry.js';
import type { Arrow } from './graph.js';
import { measureLabel, measureState, type Size } from './measure.js';

export interface Route {
  readonly source: string;
  readonly target: string;
  readonly isMove: boolean;
  readonly points: readonly Point[];
  readonly label: Label;
}

/** The states and the arrows between them, as the layout library placed them. */
export interface Arrangement extends Size {
  readonly boxes: ReadonlyMap<string, Box>;
  readonly routes: readonly Route[];
}

const SPACING = {
  'elk.layered.spacing.nodeNodeBetweenLayers': '8',
  'elk.layered.spacing.edgeNodeBetweenLayers': '8',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '5',
  'elk.spacing.nodeNode': '6',
  'elk.spacing.edgeNode': '7',
  'elk.spacing.edgeEdge': '8',
  'elk.spacing.edgeLabel': '1',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

const elk = new Elk();

/** Runs ELK's layered layout on a machine's states and on these arrows, which all lead downwards. */
export async function arrange(
  root: AnyStateNode,
  arrows: readonly Arrow[],
  words: ChartWords,
): Promise<Arrangement> {
  // Arrows with the same label and target end at one port, so that they join.
  const portOf = ({ target, name }: Arrow): string => `${target} ${name}`;
  const edges = arrows.map(
    (arrow, index): ElkExtendedEdge => ({
      id: `${index}`,
      sources: [arrow.source],
      targets: [portOf(arrow)],
      labels: [
        {
          text: arrow.name,
          ...measureLabel(arrow.name, words, arrow.isMove),
          layoutOptions: { 'elk.edgeLabels.inline': 'true' },
        },
      ],
    }),
  );

  function toElk(node: AnyStateNode): ElkNode {
    const { id } = node;
    if (node.type === 'compound') {
      const layoutOptions = { ...SPACING, 'elk.padding': '[top=23,left=6,bottom=6,right=6]' };
      return { id, children: Object.values(node.states).map(toElk), layoutOptions };
    }
    const ports = new Set(arrows.filter(({ target }) => target === id).map(portOf));
    const { width, height } = measureState(node, words);
    return { id, width, height, ports: [...ports].map((port) => ({ id: port, width: 0, height: 0 })) };
  }

  const graph = await elk.layout<ElkNode>({
    ...toElk(root),
    edges,
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
    },
  });

  const routes = arrows.map(({ source, target, name, isMove }, index): Route => {
    const edge = graph.edges?.find(({ id }) => id === `${index}`);
    const points = (edge?.sections ?? [])
      .flatMap((part) => [part.startPoint, ...(part.bendPoints ?? []), part.endPoint])
      .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    const label = { name, ...boxOf(edge?.labels?.[0]) };
    return { source, target, isMove, label, points };
  });
  return { ...boxOf(graph), routes, boxes: new Map(flatten(graph).map((node) => [node.id, boxOf(node)])) };
}

function flatten(node: ElkNode): ElkNode[] {
  return [node, ...(node.children ?? []).flatMap(flatten)];
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box> = {}): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}
