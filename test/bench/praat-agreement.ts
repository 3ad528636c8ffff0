// Compares success rates with Praat's on easy and hard languages: node test/bench/praat-agreement.ts [RUNS] [DATA]
import * as learners from '../../src-main/learners/online/learners.ts';
import { runInPraat } from '../learners/online/praat.ts';
import { evaluateValues, runLearner, buildTesarSmolenskyProblem } from '../learners/online/problems.ts';

const LANGUAGE_NUMBERS = [1, 15, 26, 41, 44, 52, 79, 121];
const [praatRunCount = 20, exampleCount = 5000] = process.argv.slice(2).map(Number);
const ICTUS_RUN_COUNT = 5 * praatRunCount;

console.log(['learner', 'parse', ...LANGUAGE_NUMBERS.map((languageNumber) => `ts:${languageNumber}`)].join('\t'));
for (const learner of Object.values(learners)) {
  for (const parse of ['rip', 'rrip', 'eip']) {
    const settings = { parse, data: exampleCount, rate: 0.1, earlyStop: false };
    const cells = LANGUAGE_NUMBERS.map((languageNumber) => {
      const problem = buildTesarSmolenskyProblem(languageNumber);
      const ictusOutcomes = Array.from({ length: ICTUS_RUN_COUNT }, (_, seed) =>
        runLearner(learner, problem, settings, seed),
      );
      const praatOutcomes = runInPraat(problem, learner, settings, praatRunCount).map((values) =>
        evaluateValues(problem, learner, values),
      );
      const computeSuccessPercentage = (outcomes) =>
        Math.round((100 * outcomes.filter(({ success }) => success).length) / outcomes.length);
      return `${computeSuccessPercentage(ictusOutcomes)}/${computeSuccessPercentage(praatOutcomes)}`;
    });
    console.log([learner.name, parse, ...cells].join('\t'));
  }
}
console.log("Each cell is our percentage of successful runs, then Praat's.");
