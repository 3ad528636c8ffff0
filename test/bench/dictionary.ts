import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src-main/numerics/random.ts';
import { measureMedian, runIctus, type Measurement } from './benchmark.ts';

const WORD_COUNT = 130_000;
const CONSONANTS = 'B CH D F G HH K L M N P R S SH T TH V Z'.split(' ');
const VOWELS = 'AA AE AH AO AY EH ER EY IH IY OW UW'.split(' ');

/** Writes a dictionary of random words in the CMU dictionary's layout, and returns its path. */
export function writeDictionary(directory: string): string {
  const random = new Random(1);
  const sampleInteger = (count: number): number => Math.floor(count * random.sampleUniform());
  const samplePhones = (phones: string[], count: number): string[] =>
    Array.from({ length: count }, () => phones[sampleInteger(phones.length)]);
  const lines = Array.from({ length: WORD_COUNT }, () => {
    const syllableCount = 1 + sampleInteger(3) + sampleInteger(2);
    const primaryIndex = sampleInteger(syllableCount);
    const phones = samplePhones(VOWELS, syllableCount).flatMap((vowel, index) => [
      ...samplePhones(CONSONANTS, 1),
      `${vowel}${index === primaryIndex ? 1 : 2 * Number(sampleInteger(4) === 0)}`,
      ...samplePhones(CONSONANTS, sampleInteger(2)),
    ]);
    return `${phones.map((phone) => phone[0]).join('')}  ${phones.join(' ')}\n`;
  });
  const path = join(directory, 'words.dict');
  writeFileSync(path, lines.join(''));
  return path;
}

export function* benchmarkDictionary(temporaryDirectory: string): Iterable<Measurement> {
  const path = writeDictionary(temporaryDirectory);
  yield {
    label: 'import a dictionary of 130,000 words',
    unit: 's',
    value: measureMedian(3, () => runIctus(temporaryDirectory, 'import', path).seconds),
    target: { maxValue: 1.5 },
  };
}
