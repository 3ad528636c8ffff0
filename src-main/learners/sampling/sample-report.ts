import type { Datum } from '../../grammar/problem.ts';
import type { TokenSample } from '../../languages/sampling/draw-sample.ts';
import type { TableTeacher } from '../../languages/sampling/teacher.ts';
import type { Outcome } from '../outcome.ts';

/** What the learner of a sampled run heard, and how that relates to its errors. It is archived in the outcome. */
export interface SampleReport {
  readonly tokenCount: number;
  readonly slipCount: number;
  /** The number of inputs that have a form in the language. */
  readonly inputCount: number;
  /** The number of those with a token. */
  readonly heardInputCount: number;
  /** The number of heard inputs for which a slip is at least as frequent as every form of the language. */
  readonly misheardInputCount: number;
  /** The number of inputs on which the learner is wrong, or that conflict, and how many of those are unheard and misheard. */
  readonly wrongInputCount: number;
  readonly wrongUnheardCount: number;
  readonly wrongMisheardCount: number;
  /** The first few of the wrong inputs that are unheard, and of those that are misheard. */
  readonly wrongUnheard: readonly string[];
  readonly wrongMisheard: readonly string[];
  /** For batch MaxEnt: the loss on the sample. `fit.loss` is the loss on the language. */
  readonly loss?: number;
}

export type SampledOutcome = Outcome & { readonly sample: SampleReport };

export const getSampleReport = (outcome: Outcome): SampleReport | undefined =>
  'sample' in outcome ? (outcome as SampledOutcome).sample : undefined;

/** Whether `outcome` is a conflict that includes a slip, which proves nothing about the language. */
export const hasSampleConflict = (outcome: Outcome): boolean =>
  outcome.kind === 'conflict' && (getSampleReport(outcome)?.wrongMisheardCount ?? 0) > 0;

const MAX_LISTED_INPUT_COUNT = 100;

export type InputExposure = 'unheard' | 'misheard' | 'heard';

/** Classifies an input by its `heardForms`, given its `trueForms` in the language. */
export function classifyExposure(trueForms: readonly Datum[], heardForms: readonly Datum[]): InputExposure {
  if (heardForms.length === 0) return 'unheard';
  const maxCount = heardForms.reduce((count, { frequency }) => Math.max(count, frequency), 0);
  const hasFrequentSlip = heardForms.some(
    ({ form, frequency }) => frequency === maxCount && !trueForms.some((datum) => datum.form === form),
  );
  return hasFrequentSlip ? 'misheard' : 'heard';
}

export interface WrongInput {
  readonly name: string;
  readonly exposure: InputExposure;
}

export function buildSampleReport(
  teacher: TableTeacher,
  { tokenCount, slipCount, formsByInput }: TokenSample,
  wrongInputs: readonly WrongInput[],
): SampleReport {
  const exposures = teacher.formsByInput.flatMap((trueForms, inputIndex) =>
    trueForms.length === 0 ? [] : [classifyExposure(trueForms, formsByInput[inputIndex])],
  );
  const { unheard = [], misheard = [] } = Object.groupBy(wrongInputs, ({ exposure }) => exposure);
  const listNames = (inputs: readonly WrongInput[]): string[] =>
    inputs.slice(0, MAX_LISTED_INPUT_COUNT).map(({ name }) => name);
  return {
    tokenCount,
    slipCount,
    inputCount: exposures.length,
    heardInputCount: exposures.filter((exposure) => exposure !== 'unheard').length,
    misheardInputCount: exposures.filter((exposure) => exposure === 'misheard').length,
    wrongInputCount: wrongInputs.length,
    wrongUnheardCount: unheard.length,
    wrongMisheardCount: misheard.length,
    wrongUnheard: listNames(unheard),
    wrongMisheard: listNames(misheard),
  };
}
