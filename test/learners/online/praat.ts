import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { enumeratePaths } from '../../../src-main/grammar/lattice/lattice.ts';
import { buildCandidate } from '../../../src-main/grammar/problem.ts';

/** Praat's decision strategy and evaluation noise for each of our learners. */
export const PRAAT_SETTINGS = {
  'stochastic-ot': ['OptimalityTheory', '2'],
  'noisy-hg': ['LinearOT', '2'],
  'online-maxent': ['MaximumEntropy', '0'],
  'noisy-maxent': ['MaximumEntropy', '2'],
};

const PRAAT_UPDATE_RULES = { symmetric: 'Symmetric all', magri: 'Weighted all up, high down (2012)' };

export const formatFormList = ({ inputs }) => inputs.map(({ observed }) => `${observed[0].form}\n`).join('');

const getStrategy = (learner, { negativeWeights }) =>
  negativeWeights ? 'HarmonicGrammar' : PRAAT_SETTINGS[learner.name][0];

const runScript = (name, args) =>
  execFileSync('praat', ['--run', join(import.meta.dirname, name), ...args.map(String)], { encoding: 'utf8' })
    .trim()
    .split('\n');

/** Runs a learning script on `files`, given by their content, and returns the final values of each run. */
function runLearningScript(name, files, extraArguments, learner, settings, runCount) {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'ictus-praat-'));
  const paths = files.map((_, index) => join(directory.path, `${index}.txt`));
  files.forEach((content, index) => writeFileSync(paths[index], content));
  const {
    init,
    noise = 0,
    updateRule = 'symmetric',
    rate,
    data,
    finalRate,
    rateStages,
  } = learner.settings.parse(settings);
  const schedule = finalRate
    ? [data / rateStages, (finalRate / rate) ** (1 / (rateStages - 1)), rateStages]
    : [data, 1, 1];
  const learnerArguments = [getStrategy(learner, settings), init, noise, PRAAT_UPDATE_RULES[updateRule], rate];
  return runScript(name, [...paths, ...extraArguments, ...learnerArguments, ...schedule, runCount]).map((line) =>
    line.trim().split(' ').map(Number),
  );
}

/**
 * Returns the final constraint values of each of `runCount` Praat runs on a stress language. Praat's twelve constraints
 * are in the same order as ours.
 */
export function runInPraat(problem, learner, settings, runCount) {
  const { parse = 'rip' } = settings;
  const command = `Learn from partial outputs${parse === 'rip' ? '' : ` (${parse})`}`;
  return runLearningScript('learn.praat', [formatFormList(problem)], [command], learner, settings, runCount);
}

/** Like `runInPraat`, for listed tableaux without hidden structure. */
export function runTableauxInPraat(problem, learner, settings, runCount) {
  const { constraints, inputs, lattice } = problem;
  const tableaux = inputs.flatMap((input) => {
    const candidates = [...enumeratePaths(lattice, input.root)].map((path) => buildCandidate(problem, input, path));
    const rows = candidates.map(({ form, violations }) => `"${form}" ${violations.join(' ')}`);
    return [`"${input.name}" ${rows.length}`, ...rows];
  });
  const constraintRows = constraints.map((name) => `"${name}" 0 0 1`);
  const header = ['"ooTextFile"', '"OTGrammar 2"', '<OptimalityTheory>', 0];
  const grammar = [...header, constraints.length, ...constraintRows, 0, inputs.length, ...tableaux];
  const pairs = inputs.flatMap(({ name, observed }) =>
    observed.map(({ form, frequency }) => `"${name}" "${form}" ${frequency}`),
  );
  const files = [grammar, ['"ooTextFile"', '"PairDistribution"', pairs.length, ...pairs]].map(
    (lines) => `${lines.join('\n')}\n`,
  );
  return runLearningScript('learn-pairs.praat', files, [], learner, settings, runCount);
}

/** Returns the overt forms of `trialCount` outputs of Praat's metrics grammar for `shape`, such as `[L H L]`. */
export function produceInPraat(shape, learner, settings, values, trialCount) {
  const input = `|${shape.slice(1, -1)}|`;
  const args = [input, getStrategy(learner, settings), settings.noise ?? 0, values.join(', '), trialCount];
  return runScript('produce.praat', args).map((output) => output.slice(0, output.indexOf(']') + 1));
}
