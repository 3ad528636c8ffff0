/** The sample of one run, which its options determine. It is drawn again whenever it is needed, and never archived. */
import { acceptsWord } from '../../automata/words.ts';
import type { Problem } from '../../grammar/problem.ts';
import { formatForm, parseForm } from '../../prosody/word.ts';
import { catchInputError } from '../../text/input-error.ts';
import { buildProblem, listForms, normalizeForms, type ProblemOptions, type RunOverrides } from '../conversions.ts';
import type { LanguageData } from '../language.ts';
import { buildAutomatonSample, buildWordSample, getLanguageAcceptor } from '../sample.ts';
import type { AutomatonSample, WordSample } from '../sample.ts';
import { createSampleRandom, drawSample, type TokenSample } from './draw-sample.ts';
import { buildSampleProblem } from './sample-problem.ts';
import { buildLanguageTeacher } from './teacher.ts';

/**
 * Returns undefined for a run without a sample, and for a chain, whose last sample came from the previous generation and
 * not from `language`.
 */
export function drawRunSample(language: LanguageData, overrides: RunOverrides): TokenSample | undefined {
  const { tokens, errorRate, runSeed, generations } = overrides;
  if (tokens === undefined || runSeed === undefined || generations !== undefined) return undefined;
  return drawSample(buildLanguageTeacher(language, overrides), { tokens, errorRate }, createSampleRandom(runSeed));
}

/** Builds the tableaux and data that a run's learner saw. `buildProblem` builds those on which it was judged. */
export function buildTrainingProblem(language: LanguageData, options: ProblemOptions): Problem {
  const sample = drawRunSample(language, options);
  const problem = buildProblem(language, options);
  return sample ? buildSampleProblem(problem, sample) : problem;
}

/** Converts `sample` of `language` to a language of its own, whose frequencies are the token counts. */
export function convertSampleToLanguage(
  { tableaux: source, abbreviations }: LanguageData,
  { formsByInput }: TokenSample,
): LanguageData {
  if (!source) return { forms: formsByInput.flat() };
  const tableaux = source.tableaux.map(({ input, outputs }, inputIndex) => {
    const countByForm = new Map(formsByInput[inputIndex].map(({ form, frequency }) => [form, frequency]));
    return { input, outputs: outputs.map((output) => ({ ...output, frequency: countByForm.get(output.form) ?? 0 })) };
  });
  return { tableaux: { constraints: source.constraints, tableaux }, abbreviations };
}

/**
 * Returns what a sampled automaton learner is judged against: the acceptor of `language`, whatever `shapes` the tokens
 * have. Returns its forms of `shapes` if it has no acceptor, or if `shapes` go beyond the lengths or weights for which
 * one was inferred from its grammar.
 */
export function buildAutomatonTarget(language: LanguageData, shapes: string | undefined): AutomatonSample {
  if (language.acceptor) return { kind: 'acceptor', acceptor: language.acceptor };
  const wordSample = buildWordSample(language, listForms(language, shapes));
  const acceptor = catchInputError(() => getLanguageAcceptor(language)).value;
  const isCovered = acceptor && wordSample.words.every((word) => acceptsWord(acceptor, word));
  return isCovered ? { kind: 'acceptor', acceptor } : wordSample;
}

/** An acceptor has no symbols for the weights that it does not distinguish, so `form` gets the heaviest that it has. */
export const reduceFormWeights = ({ acceptor, levels: weightLevelCount }: LanguageData, form: string): string =>
  acceptor && weightLevelCount !== undefined
    ? formatForm(
        parseForm(form).map(({ weight, stress }) => ({ weight: Math.min(weight, weightLevelCount - 1), stress })),
      )
    : form;

/** Converts `sample` of `language` to an automaton learner's distinct words and their token counts. */
export function buildDrawnWordSample(
  language: LanguageData,
  sample: TokenSample,
  target?: AutomatonSample,
): WordSample {
  const forms = sample.formsByInput
    .flat()
    .map(({ form, frequency }) => ({ form: reduceFormWeights(language, form), frequency }));
  return { ...buildWordSample(language, normalizeForms(forms)), target };
}

/** Builds the training data of one run of an automaton learner, whether or not it drew a sample. */
export function buildRunAutomatonSample(language: LanguageData, overrides: RunOverrides): AutomatonSample {
  const sample = drawRunSample(language, overrides);
  return sample
    ? buildDrawnWordSample(language, sample, buildAutomatonTarget(language, overrides.shapes))
    : buildAutomatonSample(language, overrides.shapes);
}
