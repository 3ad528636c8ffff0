import { sumValues } from '../numerics/vectors.ts';
import { InputError } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';
import { groupTransitionsBy, type Acceptor, type Word } from './acceptor.ts';
import { determinizeAcceptor } from './determinize.ts';
import { findPath } from './path.ts';
import { computeDistancesToFinal, trimAcceptor } from './trim.ts';

const MAX_WORD_COUNT = 1_000_000;
const MAX_SYMBOL_COUNT = 20_000_000;

export const acceptsWord = (acceptor: Acceptor, word: Word): boolean => findPath(acceptor, word).accepted;

/** Returns the number of accepted words of each length from 0 to `maxLength`. Counts are exact up to 2^53. */
export function countWords(acceptor: Acceptor, maxLength: number): number[] {
  const { size, starts, finals, transitions } = determinizeAcceptor(acceptor);
  let pathCounts = new Float64Array(size);
  for (const start of starts) pathCounts[start] = 1;
  return Array.from({ length: maxLength + 1 }, () => {
    const previousPathCounts = pathCounts;
    pathCounts = new Float64Array(size);
    for (const { from, to } of transitions) pathCounts[to] += previousPathCounts[from];
    return finals.reduce((total, state) => total + previousPathCounts[state], 0);
  });
}

/** Returns the number of accepted words of all lengths, or Infinity. A finite count saturates at 2^53 − 1. */
export function countAllWords(acceptor: Acceptor): number {
  const deterministicAcceptor = determinizeAcceptor(trimAcceptor(acceptor));
  const { size, starts, finals } = deterministicAcceptor;
  const outgoing = groupTransitionsBy('from', deterministicAcceptor);
  const inDegrees = groupTransitionsBy('to', deterministicAcceptor).map(({ length }) => length);
  const pathCounts = new Float64Array(size);
  for (const start of starts) pathCounts[start] = 1;
  // Kahn's algorithm. It misses a state only if there is a cycle, and in a trim acceptor every cycle can be pumped.
  const queue = starts.filter((start) => inDegrees[start] === 0);
  for (const state of queue) {
    for (const { to } of outgoing[state]) {
      pathCounts[to] += pathCounts[state];
      if (--inDegrees[to] === 0) queue.push(to);
    }
  }
  if (queue.length < size) return Infinity;
  return Math.min(sumValues(finals.map((state) => pathCounts[state])), Number.MAX_SAFE_INTEGER);
}

/** Lists the first `maxCount` accepted words of at most `maxLength` symbols, by length and then alphabetically. */
export function listShortestWords(acceptor: Acceptor, maxCount: number, maxLength = Infinity): Word[] {
  const deterministicAcceptor = determinizeAcceptor(trimAcceptor(acceptor));
  const outgoing = groupTransitionsBy('from', deterministicAcceptor);
  // Each state is enqueued at most `maxCount` times: a word with a later prefix is preceded by `maxCount` other words.
  const visitCounts = Array<number>(deterministicAcceptor.size).fill(0);
  const finals = new Set(deterministicAcceptor.finals);
  const distances = computeDistancesToFinal(deterministicAcceptor);
  const queue = deterministicAcceptor.starts.map((state): Prefix => ({ state, length: 0 }));
  const words: Word[] = [];
  for (const prefix of queue) {
    if (words.length === maxCount) break;
    if (finals.has(prefix.state)) words.push(reconstructWord(prefix));
    const length = prefix.length + 1;
    for (const { symbol, to } of outgoing[prefix.state]) {
      if (length + distances[to] > maxLength || visitCounts[to]++ >= maxCount) continue;
      queue.push({ state: to, length, lastLink: { symbol, parent: prefix } });
    }
  }
  return words;
}

interface Prefix {
  readonly state: number;
  readonly length: number;
  readonly lastLink?: { readonly symbol: string; readonly parent: Prefix };
}

function reconstructWord(prefix: Prefix): Word {
  const symbols: string[] = [];
  for (let link = prefix.lastLink; link; link = link.parent.lastLink) symbols.push(link.symbol);
  return symbols.reverse();
}

/** Lists all accepted words of at most `maxLength` symbols, by length and then alphabetically. */
export function listWords(acceptor: Acceptor, maxLength: number): Word[] {
  const counts = countWords(acceptor, maxLength);
  if (!(
    sumValues(counts) <= MAX_WORD_COUNT && sumValues(counts.map((count, length) => count * length)) <= MAX_SYMBOL_COUNT
  )) {
    const limitText = `${formatInteger(MAX_WORD_COUNT)} words, or ${formatInteger(MAX_SYMBOL_COUNT)} symbols,`;
    throw new InputError(`There are more than ${limitText} up to length ${maxLength}. Reduce the word length.`);
  }
  return listShortestWords(acceptor, Infinity, maxLength);
}
