/** Sums up an experiment's chains: how long each language survives, and what it has become at one generation. */
import { computeWilsonInterval, type Interval } from '../../../numerics/interval.ts';
import { LruMap } from '../../../numerics/memoize.ts';
import type { WinnerDifferences, Winners } from './history.ts';
import { computePatternAttestation, findSuiteLanguage, getPatternKey, type PatternAttestation } from './patterns.ts';
import { computeMedianSurvival, computeSurvivalCurve, type MedianSurvival, type SurvivalPoint } from './survival.ts';

/** A language's inputs, and the most frequent forms of each. An input without data has none. */
export interface StartPattern {
  readonly inputNames: readonly string[];
  readonly winners: Winners;
}

export interface ChainSummary {
  /** The id of its run. */
  readonly id: string;
  /** One-based. */
  readonly chain: number;
  readonly survived: number;
  /** At the report's generation. */
  readonly differences: WinnerDifferences;
}

export interface StartLanguage {
  readonly label: string;
  /** `NAME@HASH` */
  readonly reference: string;
  readonly conditionKey: number;
  readonly start: StartPattern;
  readonly chains: readonly ChainSummary[];
  /** The chains in which a learner rejected its sample or crashed. They are not in `chains`. */
  readonly noResultCount: number;
}

export interface Pattern {
  /** A start language's label, a `ts` language, or P1, P2, … in descending order of chain count. */
  readonly name: string;
  /** The language reference, if the pattern is a start language or a `ts` language. */
  readonly reference?: string;
  readonly attestation: PatternAttestation | null;
}

export interface WordChange {
  readonly input: string;
  readonly from: readonly string[];
  readonly to: readonly string[];
}

/** The chains from one language that have one pattern. The interval is that of their proportion. */
export interface Destination extends Interval {
  readonly patternIndex: number;
  readonly proportion: number;
  readonly chains: readonly Omit<ChainSummary, 'differences'>[];
  readonly changedWordCount: number;
  /** The first MAX_LISTED_CHANGE_COUNT differences from the start language. */
  readonly changes: readonly WordChange[];
}

export interface LanguageReport extends Omit<StartLanguage, 'start' | 'chains'> {
  readonly patternIndex: number;
  readonly chainCount: number;
  readonly curve: readonly SurvivalPoint[];
  readonly survival: MedianSurvival;
  /** In descending order of chain count. */
  readonly destinations: readonly Destination[];
}

export interface ChainReport {
  readonly generationCount: number;
  /** The generation of the `destinations`. */
  readonly generation: number;
  readonly patterns: readonly Pattern[];
  readonly languages: readonly LanguageReport[];
}

const MAX_LISTED_CHANGE_COUNT = 4;

/** A running experiment is summed up repeatedly, and attestation is most of the cost. */
const attestationCache = new LruMap<{ readonly attestation: PatternAttestation | null }>(20_000);

interface PatternDraft {
  readonly index: number;
  readonly attestation: PatternAttestation | null;
  readonly language?: Pick<StartLanguage, 'label' | 'reference'>;
  chainCount: number;
}

export const listWordChanges = ({ inputNames, winners }: StartPattern, differences: WinnerDifferences): WordChange[] =>
  differences.map(([index, to]) => ({ input: inputNames[index], from: winners[index], to }));

export function buildChainReport(
  startLanguages: readonly StartLanguage[],
  generationCount: number,
  generation: number,
): ChainReport {
  const draftByKey = new Map<string, PatternDraft>();
  const internPattern = (
    start: StartPattern,
    differences: WinnerDifferences,
    language?: PatternDraft['language'],
  ): PatternDraft => {
    const formsByInput = new Map(differences);
    const inputIndices = [...start.winners.keys()].filter((inputIndex) => start.winners[inputIndex].length > 0);
    const inputNames = inputIndices.map((inputIndex) => start.inputNames[inputIndex]);
    const winners = inputIndices.map((inputIndex) => formsByInput.get(inputIndex) ?? start.winners[inputIndex]);
    const key = getPatternKey(inputNames, winners);
    return draftByKey.getOrInsertComputed(key, () => {
      const suiteName = findSuiteLanguage(key);
      return {
        ...attestationCache.getOrInsertComputed(key, () => ({ attestation: computePatternAttestation(winners) })),
        index: draftByKey.size,
        language: language ?? (suiteName === undefined ? undefined : { label: suiteName, reference: suiteName }),
        chainCount: 0,
      };
    });
  };
  const startDrafts = startLanguages.map((language) => internPattern(language.start, [], language));

  const languages = startLanguages.map(({ start, chains, ...language }, languageIndex): LanguageReport => {
    const groups = [...Map.groupBy(chains, ({ differences }) => JSON.stringify(differences))]
      .sort(([firstKey, first], [secondKey, second]) => second.length - first.length || (firstKey < secondKey ? -1 : 1))
      .map(([, group]) => group);
    const destinations = groups.map((group): Destination => {
      const { differences } = group[0];
      const draft = internPattern(start, differences);
      draft.chainCount += group.length;
      return {
        patternIndex: draft.index,
        proportion: group.length / chains.length,
        ...computeWilsonInterval(group.length, chains.length),
        chains: group.map(({ id, chain, survived }) => ({ id, chain, survived })),
        changedWordCount: differences.length,
        changes: listWordChanges(start, differences.slice(0, MAX_LISTED_CHANGE_COUNT)),
      };
    });
    const survivalTimes = chains.map(({ survived }) => survived);
    const curve = computeSurvivalCurve(survivalTimes, generationCount);
    return {
      ...language,
      patternIndex: startDrafts[languageIndex].index,
      chainCount: chains.length,
      curve,
      survival: computeMedianSurvival(curve),
      destinations,
    };
  });

  const drafts = [...draftByKey.values()];
  const unnamedDrafts = drafts.filter(({ language }) => !language).sort((a, b) => b.chainCount - a.chainCount);
  const numberByDraft = new Map(unnamedDrafts.map((draft, index) => [draft, index + 1]));
  const patterns = drafts.map((draft) => ({
    name: draft.language?.label ?? `P${numberByDraft.get(draft) ?? ''}`,
    reference: draft.language?.reference,
    attestation: draft.attestation,
  }));
  return { generationCount, generation, patterns, languages };
}
