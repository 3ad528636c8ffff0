/** The classes of IPA letters that syllabification and syllable weight depend on. */

const createLetterPredicate = (letters: string): ((letter: string) => boolean) => {
  const letterSet = new Set(letters);
  return (letter) => letterSet.has(letter);
};

export const isVowel = createLetterPredicate('aeiouyɑɐɒæɘəɚɛɜɝɞɨɪıɵøœɶɔʉʊɯɤʌʏᵻᵿɩɷ');
export const isHighVowel = createLetterPredicate('iɪıyʏɨᵻʉɯuʊ');
const LIQUIDS = 'lɫɭʎʟrɾɽɹɻʀʁɺ';
const GLIDES = 'jwɥɰʋy';
export const isApproximant = createLetterPredicate(LIQUIDS + GLIDES);
export const isSonorant = createLetterPredicate(`mɱnɳɲŋɴ${LIQUIDS}${GLIDES}`);

/** Affricates that are mostly typed without their tie bar. */
export const AFFRICATES = ['tʃ', 'dʒ', 'tɕ', 'dʑ', 'ʈʂ', 'ɖʐ'];

/** Returns the letters of `text` in lower case, without diacritics and stress marks. */
export const extractLetters = (text: string): string => text.toLowerCase().replace(/[^\p{Ll}\p{Lo}]/gu, '');
