/** Splits a word into segments for display. */

/** A substring of a word, split around the syllable with primary stress if it contains one. */
export interface WordSegment {
  readonly isHighlighted: boolean;
  readonly before: string;
  readonly primary: string;
  readonly after: string;
}

const PROSODIC_PATTERN = /^[[/]?(?:[LHSTU][012]?|[() ])+[\]/]?$/;

/** Whether `word` is in the L/H syllable notation, unlike, for example, an imported transcription. */
export const isProsodic = (word: string): boolean => PROSODIC_PATTERN.test(word);

function createSegment(text: string, isHighlighted: boolean): WordSegment {
  const stressIndex = text.search(/[LHSTU]1/);
  if (stressIndex < 0) return { isHighlighted, before: text, primary: '', after: '' };
  return {
    isHighlighted,
    before: text.slice(0, stressIndex),
    primary: text.slice(stressIndex, stressIndex + 2),
    after: text.slice(stressIndex + 2),
  };
}

/** Lists the feet of `word` or, if it has none, its syllables. Equal units at the same position have the same `key`. */
const listProsodicUnits = (word: string): { text: string; index: number; key: string }[] =>
  Array.from(word.matchAll(word.includes('(') ? /\([^()]*\)/g : /[LHSTU][012]?/g), ({ 0: text, index }) => ({
    text,
    index,
    key: `${word.slice(0, index).replace(/[^LHSTU]/g, '')} ${text}`,
  }));

/** Splits `word` into segments, highlighting the units that `referenceParse` lacks. */
export function splitWordSegments(word: string, referenceParse = word): WordSegment[] {
  if (!isProsodic(word)) return [{ isHighlighted: word !== referenceParse, before: word, primary: '', after: '' }];
  if (word === referenceParse) return [createSegment(word, false)];
  const referenceKeys = listProsodicUnits(referenceParse).map(({ key }) => key);
  const segments: WordSegment[] = [];
  let offset = 0;
  for (const { text, index } of listProsodicUnits(word).filter(({ key }) => !referenceKeys.includes(key))) {
    segments.push(createSegment(word.slice(offset, index), false), createSegment(text, true));
    offset = index + text.length;
  }
  return [...segments, createSegment(word.slice(offset), false)];
}
