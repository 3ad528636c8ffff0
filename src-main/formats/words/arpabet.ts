/** ARPAbet, as in the CMU dictionary, with the further phones of TIMIT. */

const parsePhonePairs = (text: string): [string, string][] =>
  text.split(/\s+/).map((pair) => pair.split('=') as [string, string]);

/** The IPA shows the length that a phone's name does not. A syllabic consonant counts as a short vowel. */
const VOWELS = parsePhonePairs(`AA=ɑː AE=æ AH=ʌ AO=ɔː AW=aʊ AX=ə AXR=ɚ AY=aɪ EH=ɛ EL=ə EM=ə EN=ə ER=ɚ EY=eɪ IH=ɪ IX=ɨ
  IY=iː OW=oʊ OY=ɔɪ UH=ʊ UW=uː UX=ʉː`);
const CONSONANTS = parsePhonePairs(`B=b CH=tʃ D=d DH=ð DX=ɾ F=f G=ɡ HH=h JH=dʒ K=k L=l M=m N=n NG=ŋ NX=n P=p Q=ʔ R=ɹ S=s
  SH=ʃ T=t TH=θ V=v W=w Y=j Z=z ZH=ʒ`);

export const IPA_BY_ARPABET_PHONE: ReadonlyMap<string, string> = new Map([...VOWELS, ...CONSONANTS]);

/**
 * Matches a phone of at most three letters, or else one character. A lone H is no phone, so `THH` is T and HH. Before a
 * vowel, `AXR` is AX and R.
 */
const TOKEN_PATTERN = new RegExp(
  [
    'AXR(?![AEIOU])',
    ...[...IPA_BY_ARPABET_PHONE.keys()].filter((phone) => phone.length === 2).map((phone) => `${phone}(?!H(?!H))`),
    '\\S',
  ].join('|'),
  'gu',
);

/** Splits `word` into phones, digits and other characters. The spaces between phones are optional. */
export const splitArpabet = (word: string): string[] => word.toUpperCase().match(TOKEN_PATTERN) ?? [];

export const isArpabetWord = (word: string): boolean =>
  splitArpabet(word).every((token) => IPA_BY_ARPABET_PHONE.has(token) || /[^\p{L}ˈˌ]/u.test(token));
