/** A rectangle, in the picture's own units. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A place for words. `name` is their key in the chart's words. */
export interface Label extends Box {
  readonly name: string;
}

export interface ChartState extends Box {
  readonly id: string;
  /** `atomic`, `compound` or `final`, as xstate has them. */
  readonly type: string;
  /** The states inside it. */
  readonly children: readonly string[];
  readonly title: Box;
  /** The moves that keep the game in this state. */
  readonly loops: readonly Label[];
}

export interface ChartArrow {
  readonly source: string;
  readonly target: string;
  /** Whether a player's move takes it. Otherwise the game takes it by itself. */
  readonly isMove: boolean;
  /** SVG path data. */
  readonly path: string;
  readonly label: Label;
}

/** One of the ways in which the event that every state accepts can end. */
export interface Ending extends Label {
  /** `null` if the game stays where it is. */
  readonly target: string | null;
}

/** Where everything is drawn, in one language. `layout.json` has one for each, made from the real machine. */
export interface ChartLayout {
  readonly height: number;
  /** The outline of the machine's root, around all the states. */
  readonly frame: Box;
  readonly states: readonly ChartState[];
  readonly arrows: readonly ChartArrow[];
  /** Resigning: one arrow from the root, to a box that lists how it can end. */
  readonly resigning: { readonly arrow: ChartArrow; readonly box: Box; readonly endings: readonly Ending[] };
}

/** The picture is never drawn narrower than this, so its text is never under `FONT_SIZE` pixels. */
export const WIDTH = 312;
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 14;

/** The ids of two things that are drawn but are no states: the dot that a game starts from, and the root. */
export const START = 'start';
export const ROOT = 'root';

/** About how wide a line is in Arial, or in a font like it, erring on the wide side. */
export function widthOf(line: string, isBold = false): number {
  let ems = 0;
  for (const letter of line) {
    if (/[ fijlrt.,:()]/.test(letter)) ems += 0.33;
    else if (/[\p{Lu}mwжмфшщыю→]/u.test(letter)) ems += 0.8;
    else ems += 0.57;
  }
  return Math.ceil(ems * FONT_SIZE * (isBold ? 1.08 : 1));
}
