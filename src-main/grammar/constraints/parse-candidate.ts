import { buildParse, type Parse } from '../../prosody/parse.ts';
import { findSyllable, type Syllable } from '../../prosody/syllable.ts';
import { getShape } from '../../prosody/word.ts';
import { Scanner } from '../../text/scanner.ts';
import { GENERATORS, type GeneratorName } from '../generators.ts';
import { MAX_SYLLABLE_COUNT } from '../word-candidates.ts';

const INVALID_UNIT_MESSAGES: Readonly<Record<GeneratorName, string>> = {
  feet: 'Each stress heads a foot of one or two syllables, as in (L1 L), (L H2) or (H1)',
  grid: 'Grid candidates have no feet',
};

function parseSyllable(scanner: Scanner): Syllable {
  const token = scanner.consumePattern(/([LHSTU])(?:0|([12]))?/iy);
  const syllable = token && findSyllable(token[1].toUpperCase() + (token.at(2) ?? ''));
  return syllable ?? scanner.throwError('Expected a syllable such as L, H1 or L2');
}

/** Parses a candidate of `generator`, such as `[(L H1) L]`. The square brackets are optional. */
export function parseCandidate(text: string, generator: GeneratorName): Parse {
  const scanner: Scanner = new Scanner(text);
  const isBracketed = scanner.consumeToken('[');
  const word: Syllable[] = [];
  const units = [];
  const countPrimaryStresses = (): number => word.filter(({ stress }) => stress === 'primary').length;
  do {
    const offset = scanner.offset;
    const isFooted = scanner.consumeToken('(');
    const syllables = [parseSyllable(scanner)];
    if (isFooted && !scanner.consumeToken(')')) {
      syllables.push(parseSyllable(scanner));
      scanner.expectToken(')');
    }
    const stresses = syllables.map(({ stress }) => stress).join();
    const unit = GENERATORS[generator].find(
      (generatorUnit) => generatorUnit.footed === isFooted && generatorUnit.stresses.join() === stresses,
    );
    units.push(unit ?? scanner.throwError(INVALID_UNIT_MESSAGES[generator], offset));
    if (word.push(...syllables) > MAX_SYLLABLE_COUNT)
      scanner.throwError(`A word has at most ${MAX_SYLLABLE_COUNT} syllables`, offset);
    if (countPrimaryStresses() > 1) scanner.throwError('A candidate has only one primary stress', offset);
  } while (!(isBracketed ? scanner.consumeToken(']') : scanner.isAtEnd));
  if (!scanner.isAtEnd) scanner.throwError('Expected the end of the word');
  if (countPrimaryStresses() === 0) scanner.throwError('A candidate needs a primary stress, as in L1', 0);
  return buildParse(getShape(word), units);
}
