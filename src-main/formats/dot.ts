/**
 * Writes Graphviz DOT with the usual conventions: left to right, an arrow into each start state, and a double circle
 * for each final state.
 */
import { listArcs, type Acceptor } from '../automata/acceptor.ts';

/** Quotes and escapes `text`. Graphviz interprets backslashes and HTML entities even inside quotes. */
const quoteDotString = (text: string): string =>
  `"${text
    .replace(/["\\]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replace(/\r\n?|\n/g, '\\n')}"`;

export function writeDot(acceptor: Acceptor, name = 'acceptor'): string {
  const finals = new Set(acceptor.finals);
  const statements = [
    'rankdir=LR',
    'node [shape=circle]',
    ...Array.from({ length: acceptor.size }, (_, state) =>
      finals.has(state) ? `${state} [shape=doublecircle]` : `${state}`,
    ),
    ...acceptor.starts.flatMap((state) => [`start${state} [shape=point, style=invis]`, `start${state} -> ${state}`]),
    ...listArcs(acceptor).map(
      ({ from, to, symbols }) => `${from} -> ${to} [label=${quoteDotString(symbols.join(', '))}]`,
    ),
  ];
  return `digraph ${quoteDotString(name)} {\n${statements.map((statement) => `  ${statement};\n`).join('')}}\n`;
}
