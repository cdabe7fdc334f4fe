import { gringoMachine } from '@gringo/core';
import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface ChartState extends Box {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** The ids of the states inside it, or its own if it has none. */
  readonly leaves: readonly string[];
  readonly isFinal: boolean;
  /** The moves that keep the game in this state. */
  readonly loops: readonly string[];
}

export interface ChartArrow {
  readonly source: string;
  readonly target: string;
  /** The move that takes it, or `null` if the game takes it by itself. */
  readonly move: string | null;
  readonly path: string;
  readonly label: Box & { readonly text: string };
}

export interface ChartLayout {
  readonly width: number;
  readonly height: number;
  readonly states: readonly ChartState[];
  readonly arrows: readonly ChartArrow[];
}

const LETTER_WIDTH = 7.8;
export const LOOP_WIDTH = 56;

const SPACING = {
  'elk.layered.spacing.nodeNodeBetweenLayers': '7',
  'elk.layered.spacing.edgeNodeBetweenLayers': '8',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeLabel': '4',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

/** Lays out `gringoMachine` itself, so the picture cannot differ from the rules that run. */
export async function layOutChart(): Promise<ChartLayout> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  const nodes = descendantsOf(gringoMachine.root);
  const order = nodes.map((node) => node.id);
  const arrows = nodes.flatMap(transitionsOf).flatMap((transition) =>
    (transition.target ?? []).map((target) => ({
      source: transition.source.id,
      target: target.id,
      move: transition.eventType || null,
      text: transition.eventType || spaced(String(transition.guard ?? 'nextRound')),
      isBack: order.indexOf(target.id) < order.indexOf(transition.source.id),
    })),
  );
  // The arrows back to an earlier state are laid out reversed, so that the chart reads downwards.
  const edges = arrows.map(
    ({ source, target, text, isBack }, index): ElkExtendedEdge => ({
      id: `${index}`,
      sources: [isBack ? target : source],
      targets: [isBack ? source : target],
      labels: [
        {
          text,
          width: text.length * LETTER_WIDTH,
          height: 15,
          layoutOptions: { 'elk.edgeLabels.inline': 'true' },
        },
      ],
    }),
  );
  const graph = await new Elk().layout<ElkNode>({
    id: 'chart',
    children: Object.values(gringoMachine.root.states).map(toElk),
    edges,
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
      'elk.padding': '[top=4,left=4,bottom=4,right=4]',
    },
  });

  const placed = new Map(flatten(graph).map((node) => [node.id, node]));
  return {
    width: Math.ceil(graph.width ?? 0),
    height: Math.ceil(graph.height ?? 0),
    states: nodes.map((node) => ({
      ...boxOf(placed.get(node.id)),
      id: node.id,
      title: spaced(node.key),
      description: node.description ?? '',
      leaves: node.type === 'compound' ? descendantsOf(node).map(({ id }) => id) : [node.id],
      isFinal: node.type === 'final',
      loops: loopsOf(node),
    })),
    arrows: arrows.map(({ source, target, move, text, isBack }, index) => {
      const edge = graph.edges?.find(({ id }) => id === `${index}`);
      const points = (edge?.sections ?? []).flatMap((part) => [
        part.startPoint,
        ...(part.bendPoints ?? []),
        part.endPoint,
      ]);
      const path = `M${(isBack ? points.toReversed() : points).map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join('L')}`;
      return { source, target, move, path, label: { ...boxOf(edge?.labels?.[0]), text } };
    }),
  };
}

function descendantsOf(node: AnyStateNode): AnyStateNode[] {
  return Object.values(node.states).flatMap((child) => [child, ...descendantsOf(child)]);
}

function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
}

function loopsOf(node: AnyStateNode): string[] {
  return transitionsOf(node).flatMap(({ target, eventType }) => (target ? [] : eventType));
}

function toElk(node: AnyStateNode): ElkNode {
  if (node.type === 'compound') {
    const layoutOptions = { ...SPACING, 'elk.padding': '[top=26,left=10,bottom=10,right=10]' };
    return { id: node.id, children: Object.values(node.states).map(toElk), layoutOptions };
  }
  return { id: node.id, width: 28 + node.key.length * 9.4 + loopsOf(node).length * LOOP_WIDTH, height: 30 };
}

function flatten(node: ElkNode): ElkNode[] {
  return [node, ...(node.children ?? []).flatMap(flatten)];
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box> = {}): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
