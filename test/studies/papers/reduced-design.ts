import { PATER_PRICKETT_PAPER } from '../../../src-main/studies/papers/model/pater-prickett/pater-prickett.ts';
import { IAMBIC_NONFINALITY_RATES } from '../../../src-main/studies/papers/model/pater-prickett/published.ts';

function reducePart(part) {
  const [{ name, settings }] = part.learners;
  if (!settings?.data) return part;
  const languages = part.languages.filter((_, index) => IAMBIC_NONFINALITY_RATES.has(index + 1));
  return { ...part, languages, learners: [{ name, settings: { ...settings, data: 20 } }] };
}

/** The quick reproduction of Pater & Prickett, with the on-line learners limited to 20 examples and seven languages. */
export const REDUCED_DESIGN = {
  kind: 'papers',
  title: 'Shortened',
  seed: 1,
  request: { paper: 'pater-prickett', quick: true, designVersion: PATER_PRICKETT_PAPER.designVersion },
  parts: PATER_PRICKETT_PAPER.buildParts(true).map(reducePart),
};
