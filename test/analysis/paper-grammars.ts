import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../src-main/languages/conversions.ts';
import { PUBLISHED_ANALYSES } from '../../src-main/studies/papers/model/pater-prickett/published.ts';

export const LANGUAGE_52 = buildProblem(resolveBuiltInLanguages('ts:52')[0], { constraints: getConstraintSet('ts') });

export const findInput = (name) => LANGUAGE_52.inputs.find((input) => input.name === name);

const createWeightedGrammar = (model, weights) => ({
  model,
  weights: LANGUAGE_52.constraints.map((name) => weights[name] ?? 0),
});

const getPublishedWeights = (label) => PUBLISHED_ANALYSES.find((analysis) => analysis.label === label).weights;

export const IAMBIC_WEIGHTS = getPublishedWeights('(8)');

export const MANUAL_GRAMMAR = createWeightedGrammar('hg', getPublishedWeights('(7)'));
export const IAMBIC_GRAMMAR = createWeightedGrammar('maxent', IAMBIC_WEIGHTS);
export const TROCHAIC_GRAMMAR = createWeightedGrammar('maxent', getPublishedWeights('(9)'));

/** The ranking of their (1), under an unviolated Iambic. */
const TOP_RANKED_CONSTRAINTS = ['Iambic', 'FtBin', 'NonFinal', 'AllFeetRight'];
export const RANKED_GRAMMAR = {
  model: 'ot',
  ranking: [...new Set([...TOP_RANKED_CONSTRAINTS, ...LANGUAGE_52.constraints])].map((name) =>
    LANGUAGE_52.constraints.indexOf(name),
  ),
};
