/** The styled description of a state diagram, shared by the canvas and the SVG export. */
import { formatRowLetter } from '../../../src-main/analysis/tableau-cells.ts';
import { getSeriesColourVariable } from '../figures/series.ts';
import { getBadgePosition, type DrawingPoint } from '../../../src-main/automata/drawing/geometry.ts';
import type { AcceptorLayout } from '../../../src-main/automata/drawing/layout.ts';

export interface DiagramAnnotations {
  /** Each state's equivalence class index, if it has one. States of a class have the same colour and letter. */
  readonly stateClasses?: readonly (number | undefined)[];
  /** The states to outline with a highlight ring. */
  readonly highlightedStates?: readonly number[];
  /** The states that a word passes through, in order. */
  readonly path?: readonly number[];
  /** The number displayed in each state. Defaults to the state's index. */
  readonly stateLabels?: readonly number[];
}

export interface StrokeStyle {
  readonly colour: string;
  readonly width: number;
}

export interface ClassBadge {
  readonly letter: string;
  readonly colour: string;
  readonly position: DrawingPoint;
}

export interface Scene {
  readonly drawing: AcceptorLayout;
  readonly backgroundColour: string;
  readonly foregroundColour: string;
  readonly accentColour: string;
  readonly states: readonly {
    readonly name: string;
    readonly stroke: StrokeStyle;
    readonly isHighlighted: boolean;
    readonly badge?: ClassBadge;
  }[];
  /** The stroke of each arc in `drawing.arcs`. */
  readonly arcs: readonly StrokeStyle[];
}

/** The opacity of a class's colour as the fill of its states. */
export const CLASS_FILL_OPACITY = 0.28;
export const FONT_FAMILY = '"Charis SIL", Charter, Georgia, serif';

/** Applies annotations to `drawing`, with colours from the computed style of `element`. */
export function buildScene(
  drawing: AcceptorLayout,
  { stateClasses, highlightedStates, path = [], stateLabels }: DiagramAnnotations,
  element: Element,
): Scene {
  const style = getComputedStyle(element);
  const getCssVariable = (name: string): string => style.getPropertyValue(name);
  const [backgroundColour, foregroundColour, accentColour] = ['--surface', '--text', '--accent'].map(getCssVariable);
  const getStrokeStyle = (isOnPath: boolean): StrokeStyle =>
    isOnPath ? { colour: accentColour, width: 2.6 } : { colour: foregroundColour, width: 1.1 };
  const states = drawing.states.map((centre, state) => {
    const classIndex = stateClasses?.[state];
    const position = getBadgePosition(centre);
    return {
      name: String(stateLabels?.[state] ?? state),
      stroke: getStrokeStyle(path.includes(state)),
      isHighlighted: highlightedStates?.includes(state) ?? false,
      badge:
        classIndex === undefined
          ? undefined
          : {
              letter: formatRowLetter(classIndex),
              colour: getCssVariable(getSeriesColourVariable(classIndex)),
              position,
            },
    };
  });
  const arcs = drawing.arcs.map(({ from, to }) =>
    getStrokeStyle(path.some((state, pathIndex) => state === from && path[pathIndex + 1] === to)),
  );
  return { drawing, backgroundColour, foregroundColour, accentColour, states, arcs };
}
