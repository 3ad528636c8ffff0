/**
 * The acceptors of Heinz's stress database: start states, `!`, lines of `from,to,label`, `!`, final states.
 * A label is `w1.s2` or `W1_2`. Weights count from 0, and stress 2 is primary there, 1 secondary.
 */
import type { Acceptor, Transition } from '../automata/acceptor.ts';
import { createIdAllocator } from '../automata/id-allocator.ts';
import { findSyllable, WEIGHT_LETTERS, formatSyllable, type Stress } from '../prosody/syllable.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';

const STRESS_BY_DIGIT: readonly Stress[] = ['unstressed', 'secondary', 'primary'];
const FORMAT_HINT = 'The file should have start states, "!", transitions, "!" and final states.';

export const looksLikeHeinzAcceptor = (text: string): boolean => /^[\s\d,]*![\s\d,]+w\d/i.test(text.slice(0, 1000));

function readLabel(label: string): string {
  const match = /^w(\d+)(?:\.s|_)(\d+)$/i.exec(label);
  if (!match) throw new InputError(`"${label}" is not a syllable such as w0.s2 or W0_2.`);
  const [weight, stress] = [Number(match[1]), STRESS_BY_DIGIT.at(Number(match[2]))];
  if (weight >= WEIGHT_LETTERS.length) {
    throw new InputError(`"${label}" has weight ${match[1]}, but weights go from 0 to ${WEIGHT_LETTERS.length - 1}.`);
  }
  if (!stress) throw new InputError(`"${label}" has stress ${match[2]}, not 0 (none), 1 (secondary) or 2 (primary).`);
  return formatSyllable({ weight, stress });
}

/** Parses `text`, and renumbers the states in order of first occurrence. */
export function readHeinzAcceptor(text: string): Acceptor {
  const stateNumbering = createIdAllocator();
  const readState = (name: string): number => {
    if (!/^\d+$/.test(name)) throw new InputError(`"${name}" is not a state's number. ${FORMAT_HINT}`);
    return stateNumbering.getId(name.replace(/^0+\B/, ''));
  };
  const [starts, finals] = [new Set<number>(), new Set<number>()];
  const transitions: Transition[] = [];
  let separatorCount = 0;

  const readSection = (section: string): void => {
    const cells = section.split(/[\s,]+/).filter(Boolean);
    if (cells.length === 0) return;
    if (separatorCount > 2) throw new InputError(`There is more after a third "!". ${FORMAT_HINT}`);
    if (separatorCount !== 1) for (const cell of cells) (separatorCount === 0 ? starts : finals).add(readState(cell));
    else if (cells.length !== 3)
      throw new InputError(`"${section.trim()}" is not a transition such as 0,1,w0.s2. ${FORMAT_HINT}`);
    else transitions.push({ from: readState(cells[0]), symbol: readLabel(cells[2]), to: readState(cells[1]) });
  };
  const lines = text.trimEnd().split(/\r\n?|\n/);
  lines.forEach((line, lineIndex) => {
    line.split('!').forEach((section, sectionIndex) => {
      if (sectionIndex > 0) separatorCount++;
      addErrorContext({ line: lineIndex + 1 }, () => readSection(section));
    });
  });

  if (separatorCount < 2) throw new InputError(`A "!" is missing. ${FORMAT_HINT}`, { line: lines.length });
  if (starts.size === 0)
    throw new InputError('There is no start state before the first "!".', {
      line: lines.findIndex((line) => line.includes('!')) + 1,
    });
  if (finals.size === 0) throw new InputError('There is no final state after the second "!".', { line: lines.length });
  return { size: stateNumbering.getCount(), starts: [...starts], finals: [...finals], transitions };
}

function writeLabel(symbol: string): string {
  const syllable = findSyllable(symbol);
  if (!syllable)
    throw new InputError(`Heinz's format holds only syllables, and "${symbol}" is not one. Use AT&T format.`);
  return `w${syllable.weight}.s${STRESS_BY_DIGIT.indexOf(syllable.stress)}`;
}

export function writeHeinzAcceptor({ starts, finals, transitions }: Acceptor): string {
  if (starts.length === 0 || finals.length === 0)
    throw new InputError('The acceptor has no words, so there is nothing to write.');
  const lines = transitions.map(({ from, symbol, to }) => `${from},${to},${writeLabel(symbol)}`);
  return `${starts.join()}!\n${lines.join('\n')}!\n${finals.join()}\n`;
}
