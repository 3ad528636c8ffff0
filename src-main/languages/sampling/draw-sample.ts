/**
 * Draws a finite, noisy sample. An archived run's sample is drawn again from its seed, so the use of random numbers here
 * must not change: test/languages/sampling.test.ts pins one sample.
 */
import type { Datum } from '../../grammar/problem.ts';
import { AliasSampler } from '../../numerics/alias-sampler.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { Random } from '../../numerics/random.ts';
import type { Stress } from '../../prosody/syllable.ts';
import { formatForm, type Shape } from '../../prosody/word.ts';
import { formatInteger } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import type { Teacher, TeacherInput } from './teacher.ts';

/** Slips of long words are nearly all distinct, and each distinct form adds nodes to a learner's lattice or tree. */
const MAX_DISTINCT_FORM_COUNT = 200_000;

export interface SampleSize {
  readonly tokens: number;
  readonly errorRate?: number;
}

export interface TokenSample {
  readonly tokenCount: number;
  /** The number of tokens whose form the noise replaced. */
  readonly slipCount: number;
  /** For each of the teacher's inputs: its forms in alphabetical order, with their token counts. Empty if unheard. */
  readonly formsByInput: readonly (readonly Datum[])[];
}

const getInputSampler = memoizeByIdentity((inputs: readonly TeacherInput[]) => {
  const inputIndices = [...inputs.keys()].filter((inputIndex) => inputs[inputIndex].frequency > 0);
  return { inputIndices, sampler: new AliasSampler(inputIndices.map((inputIndex) => inputs[inputIndex].frequency)) };
});

/** Draws uniformly from the n · 2ⁿ⁻¹ forms of `shape` that have one primary stress. Both generators have all of them. */
function drawStressPattern(shape: Shape, random: Random): string {
  const primaryIndex = random.sampleInteger(shape.length);
  const drawStress = (): Stress => (random.sampleInteger(2) === 0 ? 'unstressed' : 'secondary');
  return formatForm(
    shape.map((weight, index) => ({ weight, stress: index === primaryIndex ? 'primary' : drawStress() })),
  );
}

/** Draws uniformly from the forms of `input` other than `form`. Returns `form` if there is no other. */
function drawSlip({ shape = [], listedForms }: TeacherInput, form: string, random: Random): string {
  const hasOneForm = listedForms ? listedForms.every((listedForm) => listedForm === form) : shape.length <= 1;
  for (;;) {
    const slip = listedForms ? listedForms[random.sampleInteger(listedForms.length)] : drawStressPattern(shape, random);
    if (slip !== form || hasOneForm) return slip;
  }
}

/** Counts the tokens of one input. Most inputs have only one form, so a map is allocated only for further forms. */
class FormCounter {
  #firstForm?: string;
  #firstFormCount = 0;
  #otherCounts?: Map<string, number>;

  /** Returns the new count of `form`. */
  addToken(form: string): number {
    if (form === (this.#firstForm ??= form)) return ++this.#firstFormCount;
    this.#otherCounts ??= new Map();
    const count = (this.#otherCounts.get(form) ?? 0) + 1;
    this.#otherCounts.set(form, count);
    return count;
  }

  /** Lists the forms in alphabetical order. */
  listForms(): Datum[] {
    if (this.#firstForm === undefined) return [];
    const forms = [{ form: this.#firstForm, frequency: this.#firstFormCount }];
    if (!this.#otherCounts) return forms;
    for (const [form, frequency] of this.#otherCounts) forms.push({ form, frequency });
    return forms.sort((a, b) => (a.form < b.form ? -1 : 1));
  }
}

/** Each token draws an input by frequency, then a form from `teacher`, which a slip replaces with `errorRate`. */
export function drawSample(teacher: Teacher, { tokens, errorRate = 0 }: SampleSize, random: Random): TokenSample {
  const { inputs } = teacher;
  const { inputIndices, sampler } = getInputSampler(inputs);
  const counters = inputs.map(() => new FormCounter());
  let slipCount = 0;
  let distinctFormCount = 0;
  for (let tokenIndex = 0; tokenIndex < tokens; tokenIndex++) {
    const inputIndex = inputIndices[sampler.sampleIndex(random)];
    const intendedForm = teacher.drawForm(inputIndex, random);
    const form = random.sampleUniform() < errorRate ? drawSlip(inputs[inputIndex], intendedForm, random) : intendedForm;
    if (form !== intendedForm) slipCount++;
    if (counters[inputIndex].addToken(form) === 1 && ++distinctFormCount > MAX_DISTINCT_FORM_COUNT) {
      throw new InputError(
        `The sample has more than ${formatInteger(MAX_DISTINCT_FORM_COUNT)} distinct forms. ` +
          'Use fewer tokens, a lower error rate or shorter words.',
        { setting: 'tokens' },
      );
    }
  }
  const formsByInput = counters.map((counter) => counter.listForms());
  return { tokenCount: tokens, slipCount, formsByInput };
}

/**
 * Creates the generator of the sample of the run with `runSeed`. The learner's own generator has `runSeed` itself, so
 * the seed is scrambled, with the finalizer of MurmurHash3.
 */
export function createSampleRandom(runSeed: number): Random {
  let seed = runSeed ^ 0x9e3779b9;
  seed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  seed = Math.imul(seed ^ (seed >>> 13), 0xc2b2ae35);
  return new Random((seed ^ (seed >>> 16)) >>> 0);
}

/** Keeps each input's most frequent form, or none if several are tied. The solver requires one form for each input. */
export function selectMostFrequentForms(sample: TokenSample): TokenSample {
  const formsByInput = sample.formsByInput.map((forms) => {
    const sortedForms = forms.toSorted((a, b) => b.frequency - a.frequency);
    return sortedForms.at(0)?.frequency === sortedForms.at(1)?.frequency ? [] : sortedForms.slice(0, 1);
  });
  return { ...sample, formsByInput };
}
