/** Runs a chain of learners, each taught by a sample of the last. */
import { createSampleRandom, drawSample } from '../../../languages/sampling/draw-sample.ts';
import type { RunObserver } from '../../../learners/learner.ts';
import type { Outcome } from '../../../learners/outcome.ts';
import { Random } from '../../../numerics/random.ts';
import { addErrorContext, InputError } from '../../../text/input-error.ts';
import { CHECKPOINT_INTERVAL, HistoryRecorder, type ChainHistory, type ChainOutcome } from './history.ts';
import { DEFAULT_TOKEN_COUNT } from './settings.ts';
import { buildStartPattern, type ChainSetup, type Generation, type Transmission } from './transmission.ts';

export interface ChainRun {
  readonly chainSeed: number;
  readonly generationCount: number;
  /** An empty history, or the chain's own history as it was at a checkpoint. The chain continues from there. */
  readonly history: ChainHistory;
  /** Returns the observer of a generation's learner. It is called as the generation starts. */
  readonly startGeneration: (generation: number) => RunObserver;
  readonly onOutcome?: (generation: number, outcome: Outcome) => void;
}

/**
 * Generation 1 has the chain's seed, so it hears the sample of the run of `learn` with that seed. Consecutive chains
 * have consecutive seeds, so the others are hashed: an offset would make one chain a shifted copy of another.
 */
function computeGenerationSeed(chainSeed: number, generation: number): number {
  if (generation === 1) return chainSeed;
  const chainHash = createSampleRandom(chainSeed).sampleUniform() * 2 ** 32;
  return Math.floor(createSampleRandom((chainHash + generation) >>> 0).sampleUniform() * 2 ** 32) ^ chainSeed;
}

/** A generation depends only on its teacher and its seed, so a replay from a checkpoint gives the same outcome. */
export function runChain(setup: ChainSetup, transmission: Transmission, run: ChainRun): ChainOutcome {
  const { chainSeed, generationCount, history, startGeneration, onOutcome } = run;
  const { tokens = DEFAULT_TOKEN_COUNT, errorRate } = setup.overrides;
  const recorder = new HistoryRecorder(buildStartPattern(setup).winners, history);
  const firstGeneration = history.checkpoints.length * CHECKPOINT_INTERVAL + 1;
  let model = history.checkpoints.at(-1);
  let outcome: Outcome | undefined;
  for (let generation = firstGeneration; generation <= generationCount; generation++) {
    const seed = computeGenerationSeed(chainSeed, generation);
    const sampleRandom = createSampleRandom(seed);
    const teacher = model ? transmission.createTeacher(model, sampleRandom) : setup.languageTeacher;
    if (!teacher && outcome) {
      const chain = { ...recorder.history, lastGeneration: generation - 1 };
      return { ...transmission.judgeOnStartLanguage(outcome), chain };
    }
    const learned: Generation = addErrorContext(`Generation ${generation}`, () => {
      if (!teacher) throw new InputError('The previous generation produces no forms, so the chain has ended.');
      const sample = drawSample(teacher, { tokens, errorRate }, sampleRandom);
      return transmission.learnGeneration(sample, new Random(seed), startGeneration(generation));
    });
    ({ model, outcome } = learned);
    recorder.recordWinners(generation, learned.winners);
    if (generation % CHECKPOINT_INTERVAL === 0 && generation < generationCount) recorder.recordCheckpoint(model);
    onOutcome?.(generation, outcome);
  }
  return { ...transmission.judgeOnStartLanguage(outcome as Outcome), chain: recorder.history };
}
