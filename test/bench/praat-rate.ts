// Checks whether Praat's on-line MaxEnt, like that of Ictus, fails at rate 0.1 on languages that it learns at rate 1.
// Takes several minutes.
import { onlineMaxEntLearner } from '../../src-main/learners/online/learners.ts';
import { runInPraat } from '../learners/online/praat.ts';
import { evaluateValues, runLearner, buildTesarSmolenskyProblem } from '../learners/online/problems.ts';

for (const languageNumber of [16, 27]) {
  for (const rate of [0.1, 1]) {
    const [problem, settings] = [buildTesarSmolenskyProblem(languageNumber), { parse: 'rip', data: 1_000_000, rate }];
    const [values] = runInPraat(problem, onlineMaxEntLearner, settings, 1);
    const praatOutcome = evaluateValues(problem, onlineMaxEntLearner, values);
    const ictusOutcome = runLearner(onlineMaxEntLearner, problem, settings, 1);
    console.log(
      `ts:${languageNumber}, rate ${rate}: ${ictusOutcome.wrong.length} words wrong, and in Praat ${praatOutcome.wrong.length}`,
    );
  }
}
