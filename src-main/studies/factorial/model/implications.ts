/** The t-order (Anttila & Andrus 2006): the implicational universals between the forms of different inputs. */
import { countLanguages, type Typology } from '../../../languages/typology.ts';
import { listDistinctWinners } from './queries.ts';

/** Every language that has `form` for `input` has `impliedForm` for `impliedInput`. */
export interface Implication {
  readonly input: string;
  readonly form: string;
  readonly impliedInput: string;
  readonly impliedForm: string;
  /** The number of languages that have `form`. */
  readonly languageCount: number;
}

export function listImplications(typology: Typology): Implication[] {
  const { inputs, firstStructure, winners } = typology;
  const languageCount = countLanguages(typology);
  const mappings = inputs.flatMap(({ input, winnerSets }, inputIndex) => {
    const inputMappings = new Map(
      listDistinctWinners(winnerSets, 'forms').map((form) => [
        form,
        { input, form, count: 0, bitset: new Int32Array(Math.ceil(languageCount / 32)) },
      ]),
    );
    const mappingsBySet = winnerSets.map(({ forms }) => forms.flatMap((form) => inputMappings.get(form) ?? []));
    for (let index = 0; index < languageCount; index++) {
      for (const mapping of mappingsBySet[winners[firstStructure[index] * inputs.length + inputIndex]]) {
        mapping.bitset[index >> 5] |= 1 << (index & 31);
        mapping.count++;
      }
    }
    return [...inputMappings.values()].filter(({ count }) => count > 0);
  });
  return mappings.flatMap(({ input, form, count, bitset }) => {
    const wordIndices = [...bitset.keys().filter((index) => bitset[index] !== 0)];
    return mappings
      .filter(
        (other) =>
          other.input !== input &&
          other.count >= count &&
          wordIndices.every((index) => (bitset[index] & ~other.bitset[index]) === 0),
      )
      .map((other) => ({ input, form, impliedInput: other.input, impliedForm: other.form, languageCount: count }));
  });
}
