const COLOUR_COUNT = 8;
const DASH_PATTERNS = ['', '5 3', '1.5 2.5'];

/** The name of the CSS variable that holds the colour of series `index`. */
export const getSeriesColourVariable = (index: number): string => `--series-${(index % COLOUR_COUNT) + 1}`;

/** The line style of series `index`. Colours repeat every `COLOUR_COUNT` series, with the next dash pattern. */
export const getSeriesLineStyle = (index: number): { stroke: string; strokeDasharray: string } => ({
  stroke: `var(${getSeriesColourVariable(index)})`,
  strokeDasharray: DASH_PATTERNS[Math.floor(index / COLOUR_COUNT) % DASH_PATTERNS.length],
});
