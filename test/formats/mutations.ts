import * as fc from 'fast-check';
import { InputError } from '../../src-main/text/input-error.ts';

/** Generates `text` after up to 4 mutations, each of which deletes characters and inserts others at one index. */
export const createMutatedTextArbitrary = (text, insertions) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(4),
        fc.oneof(fc.constantFrom('', ...insertions), fc.string({ unit: 'binary', maxLength: 2 })),
      ),
      { maxLength: 4 },
    )
    .map((mutations) =>
      mutations.reduce(
        (result, [index, deleteCount, insertion]) =>
          result.slice(0, index) + insertion + result.slice(index + deleteCount),
        text,
      ),
    );

/** Checks that, for mutations of `text`, `parseAcceptor` returns a well-formed acceptor or throws an `InputError`. */
export async function expectValidResultOrInputError(parseAcceptor, text, insertions) {
  const isValidOrInputError = (mutatedText) => {
    try {
      const { size, starts, finals, transitions } = parseAcceptor(mutatedText);
      const states = [...starts, ...finals, ...transitions.flatMap(({ from, to }) => [from, to])];
      return (
        states.every((state) => Number.isInteger(state) && state >= 0 && state < size) &&
        transitions.every(({ symbol }) => symbol.length > 0)
      );
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  };
  await fc.assert(fc.property(createMutatedTextArbitrary(text, insertions), isValidOrInputError), { numRuns: 1500 });
}
