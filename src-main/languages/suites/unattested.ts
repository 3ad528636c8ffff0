// The unattested patterns that Heinz (2009) contrasts with the attested ones, to show what his learner can and cannot
// learn.
import patterns from '../../../resources/languages/unattested.json' with { type: 'json' };
import { minimizeAcceptor } from '../../automata/minimize.ts';
import { LIGHT, type Stress } from '../../prosody/syllable.ts';
import { formatForm } from '../../prosody/word.ts';
import { buildCodeLanguageData } from '../codes/code-language.ts';
import type { LanguageData, LanguageSuite, SuiteEntry } from '../language.ts';

const MAX_SAMPLE_WORD_LENGTH = 12;

/** An acceptor with start state 0. Each element of `moves` is a transition written as "from syllable to". */
interface AcceptorDefinition {
  readonly levels: number;
  readonly finals: readonly number[];
  readonly moves: readonly string[];
}

const listIntegersUpTo = (maximum: number): number[] => Array.from({ length: maximum }, (_, index) => index + 1);
const isPrime = (value: number): boolean =>
  listIntegersUpTo(value).filter((divisor) => value % divisor === 0).length === 2;

/** Non-regular patterns. Each predicate says whether the syllable at the 1-based `position` is stressed. */
const STRESS_PREDICATES: Readonly<Record<string, (position: number, length: number) => boolean>> = {
  middle: (position, length) => position === Math.ceil(length / 2),
  primes: isPrime,
  'primes minus one': (position) => isPrime(position + 1),
};

/** Builds one word of each length that has at least one stress. The first stress is primary. */
function buildSampleData(predicateName: string): LanguageData {
  const forms = listIntegersUpTo(MAX_SAMPLE_WORD_LENGTH).flatMap((length) => {
    const stressedPositions = listIntegersUpTo(length).filter((position) =>
      STRESS_PREDICATES[predicateName](position, length),
    );
    const getStress = (position: number): Stress =>
      position === stressedPositions[0] ? 'primary' : stressedPositions.includes(position) ? 'secondary' : 'unstressed';
    const form = formatForm(
      listIntegersUpTo(length).map((position) => ({ weight: LIGHT, stress: getStress(position) })),
    );
    return stressedPositions.length > 0 ? [{ form, frequency: 1 }] : [];
  });
  return { forms };
}

function buildAcceptorData({ levels: weightLevelCount, finals, moves }: AcceptorDefinition): LanguageData {
  const transitions = moves
    .map((transitionText) => transitionText.split(' '))
    .map(([from, symbol, to]) => ({ from: Number(from), symbol, to: Number(to) }));
  const size = Math.max(...transitions.map(({ to }) => to)) + 1;
  return { levels: weightLevelCount, acceptor: minimizeAcceptor({ size, starts: [0], finals, transitions }) };
}

function buildPatternData(pattern: (typeof patterns)[number]): ReturnType<SuiteEntry['buildData']> {
  if (pattern.code !== undefined) return buildCodeLanguageData(pattern.code);
  if (pattern.machine) return { ...buildAcceptorData(pattern.machine), description: pattern.description };
  const caveat = `No finite acceptor describes this, so it is a sample of words of up to ${MAX_SAMPLE_WORD_LENGTH} syllables.`;
  return { ...buildSampleData(pattern.sample), description: `${pattern.description} ${caveat}` };
}

export const unattestedSuite: LanguageSuite = {
  name: 'unattested',
  description: "Heinz's counter-examples: patterns that no known language has",
  listEntries: () =>
    patterns.map((pattern) => ({
      id: pattern.id,
      title: pattern.title,
      languages: [],
      code: pattern.code,
      buildData: () => buildPatternData(pattern),
    })),
};
