/** What an automaton learner's run forbids and what its threshold ignored, as blocks and as public JSON. */
import { formatAcceptorWord } from '../languages/sample.ts';
import type { AcceptorOutcome, GrammarSummary } from '../learners/automata/outcome.ts';
import { formatCount, formatList } from '../text/format-text.ts';
import type { Block } from './blocks.ts';
import {
  buildForbiddenFactorBlocks,
  buildForbiddenSubsequenceBlocks,
  formatFactor,
  formatSubsequence,
} from './format-forbidden.ts';

const buildGrammarBlocks = ({ kind, tier, forbidden, forbiddenCount }: GrammarSummary): Block[] =>
  kind === 'factors'
    ? buildForbiddenFactorBlocks({ items: forbidden, count: forbiddenCount }, tier)
    : buildForbiddenSubsequenceBlocks({ items: forbidden.map(({ symbols }) => symbols), count: forbiddenCount });

/** Lists what a string-extension learner forbids. Returns no blocks for any other learner. */
export function buildForbiddenBlocks({ method, grammars, requiresPrimaryStress }: AcceptorOutcome): Block[] {
  if (!grammars) return [];
  const [{ alphabet }] = grammars;
  if (alphabet.length === 0) return ['It learned from no symbol, so it forbids them all.'];
  const sentences = [
    `It allows only the ${formatCount(alphabet.length, 'symbol')} that it learned from: ${formatList(alphabet, 20)}.`,
    requiresPrimaryStress ? 'It requires a primary stress.' : '',
    method.name === 'neighborhood-local-piecewise'
      ? 'It also rejects the words that the forward-backward learner rejects, even if they have nothing listed below.'
      : '',
  ];
  return [sentences.filter(Boolean).join(' '), ...grammars.flatMap(buildGrammarBlocks)];
}

/** States what the frequency threshold ignored. Returns '' if none was applied. */
export function describeThreshold({ threshold }: AcceptorOutcome): string {
  if (!threshold) return '';
  const { ignoredWordCount, ignoredTokenCount, ignoredWords } = threshold;
  if (ignoredWordCount === 0) return 'No form was below its threshold.';
  const tokenText = formatCount(Number(ignoredTokenCount.toFixed(2)), 'token');
  const formsText = formatList(ignoredWords.map(formatAcceptorWord));
  const introduction = ignoredWordCount > ignoredWords.length ? '. The most frequent are' : ':';
  return `It ignored ${formatCount(ignoredWordCount, 'form')} below its threshold, with ${tokenText}${introduction} ${formsText}.`;
}

/** The lists hold the shortest items, and the counts cover all. A field that the learner lacks is absent. */
export interface AutomatonRecord {
  readonly alphabet?: readonly string[];
  readonly tier?: readonly string[];
  readonly forbiddenFactors?: readonly string[];
  readonly forbiddenFactorCount?: number;
  readonly forbiddenSubsequences?: readonly string[];
  readonly forbiddenSubsequenceCount?: number;
  readonly requiresPrimaryStress?: boolean;
  readonly ignoredForms?: readonly string[];
  readonly ignoredFormCount?: number;
  readonly ignoredTokenCount?: number;
}

export function serializeAutomaton({ grammars, requiresPrimaryStress, threshold }: AcceptorOutcome): AutomatonRecord {
  const factors = grammars?.find(({ kind }) => kind === 'factors');
  const subsequences = grammars?.find(({ kind }) => kind === 'subsequences');
  return {
    alphabet: grammars?.[0].alphabet,
    tier: factors?.tier,
    forbiddenFactors: factors?.forbidden.map(formatFactor),
    forbiddenFactorCount: factors?.forbiddenCount,
    forbiddenSubsequences: subsequences?.forbidden.map(({ symbols }) => formatSubsequence(symbols)),
    forbiddenSubsequenceCount: subsequences?.forbiddenCount,
    requiresPrimaryStress: grammars && requiresPrimaryStress === true,
    ignoredForms: threshold?.ignoredWords.map(formatAcceptorWord),
    ignoredFormCount: threshold?.ignoredWordCount,
    ignoredTokenCount: threshold?.ignoredTokenCount,
  };
}
