/**
 * The only list of screens, for the router, the sidebar and the desktop menu. It imports nothing, because the desktop
 * shell also loads it. The screen NAME is the component NAME/NameScreen.svelte.
 */
export interface ScreenDefinition {
  /** The route parameters that are path segments of its URL, in order. All others go in the query string. */
  readonly pathParameters: readonly string[];
  /** Its entry in the sidebar and the menu, if it has one. */
  readonly label?: string;
  readonly group?: 'Data' | 'Learn' | 'Study';
  /** The digit that opens it with Ctrl or Cmd in the desktop app. */
  readonly shortcutDigit?: number;
}

export const SCREENS = {
  home: { pathParameters: [] },
  languages: { pathParameters: ['name'], label: 'Languages', group: 'Data', shortcutDigit: 1 },
  constraints: { pathParameters: ['set'], label: 'Constraints', group: 'Data', shortcutDigit: 2 },
  import: { pathParameters: [], label: 'Import', group: 'Data', shortcutDigit: 9 },
  experiment: { pathParameters: ['id'], label: 'Experiment', group: 'Learn', shortcutDigit: 3 },
  runs: { pathParameters: [], label: 'Runs', group: 'Learn', shortcutDigit: 4 },
  run: { pathParameters: ['id'] },
  compare: { pathParameters: ['a', 'b'], label: 'Compare', group: 'Learn', shortcutDigit: 5 },
  optima: { pathParameters: ['language'], label: 'Optima', group: 'Study', shortcutDigit: 6 },
  ranking: { pathParameters: ['language'], label: 'Rankings', group: 'Study' },
  factorial: { pathParameters: ['id'], label: 'Factorial typology', group: 'Study' },
  learnability: { pathParameters: ['id'], label: 'Learnability', group: 'Study', shortcutDigit: 7 },
  iterated: { pathParameters: ['id', 'chain'], label: 'Iterated learning', group: 'Study' },
  papers: { pathParameters: ['paper'], label: 'Papers', group: 'Study', shortcutDigit: 8 },
} as const satisfies Record<string, ScreenDefinition>;

export type ScreenName = keyof typeof SCREENS;

export type LabeledScreenName = {
  [Name in ScreenName]: (typeof SCREENS)[Name] extends { label: string } ? Name : never;
}[ScreenName];

/** The screens of the sidebar and the menu, in order. */
export const LABELED_SCREENS = Object.entries<ScreenDefinition>(SCREENS).flatMap(
  ([name, { label, group, shortcutDigit }]) =>
    label === undefined ? [] : [{ screen: name as LabeledScreenName, label, group, shortcutDigit }],
);
