import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatAcceptorWord } from '../../src-main/languages/sample.ts';
import { formatSyllable, listAllSyllables } from '../../src-main/prosody/syllable.ts';
import { listAllShapes, formatForm } from '../../src-main/prosody/word.ts';
import { runIctus, buildIctusArguments, measureMedian, timeProcess, type Measurement } from './benchmark.ts';

/** 100,000 different words of up to 16 syllables, stressed on the first heavy syllable or else on the first. */
function buildWordList(): string {
  const words = listAllShapes(2, 1, 16)
    .slice(0, 100_000)
    .map((shape) => {
      const mainStressIndex = Math.max(0, shape.indexOf(1));
      return formatForm(
        shape.map((weight, index) => ({ weight, stress: index === mainStressIndex ? 'primary' : 'unstressed' })),
      );
    });
  return words.join('\n');
}

/** In AT&T format: the 40th symbol from the end is an a. A deterministic acceptor for that has 2⁴⁰ states. */
function buildExponentialAcceptor(): string {
  const chain = Array.from({ length: 39 }, (_, index) =>
    ['a', 'b'].map((symbol) => `${index + 1} ${index + 2} ${symbol}`),
  );
  return ['0 0 a', '0 0 b', '0 1 a', ...chain.flat(), '40'].join('\n');
}

/** All words of three different syllables, out of 15. The product of the 15 bans on a repetition has 2¹⁵ states. */
function buildRepetitionFreeList(): string {
  const symbols = listAllSyllables(5).map(formatSyllable);
  const extendWord = (word: readonly string[]): string[][] =>
    symbols.filter((symbol) => !word.includes(symbol)).map((symbol) => [...word, symbol]);
  return extendWord([]).flatMap(extendWord).flatMap(extendWord).map(formatAcceptorWord).join('\n');
}

function* benchmarkCombinedLearner(temporaryDirectory: string): Iterable<Measurement> {
  const learnerArguments = ['--learner', 'neighborhood-local-piecewise', '--json'];
  const { seconds, output } = runIctus(temporaryDirectory, 'learn', 'heinz:all', ...learnerArguments);
  const records = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { success: boolean });
  yield {
    label: 'learn heinz:all --learner neighborhood-local-piecewise',
    unit: 's',
    value: seconds,
    target: { maxValue: 10 },
    note: `${records.filter(({ success }) => success).length} of ${records.length} learned`,
  };
  const listPath = join(temporaryDirectory, 'repetition-free.txt');
  writeFileSync(listPath, buildRepetitionFreeList());
  const rejectedArguments = buildIctusArguments(temporaryDirectory, ['learn', listPath, ...learnerArguments]);
  const rejection = timeProcess(process.execPath, rejectedArguments, 1);
  if (!rejection.output.includes('too large to build'))
    throw new Error(`Expected a size limit, but got ${rejection.output}`);
  yield {
    label: 'Rejecting an exponential product of subsequences',
    unit: 's',
    value: rejection.seconds,
    target: { maxValue: 2 },
  };
}

export function* benchmarkAutomata(temporaryDirectory: string): Iterable<Measurement> {
  const measureSeconds = (...args: string[]): number =>
    measureMedian(3, () => runIctus(temporaryDirectory, ...args).seconds);
  const wordListPath = join(temporaryDirectory, 'words.txt');
  writeFileSync(wordListPath, buildWordList());
  yield {
    label: 'learn 100,000 words --learner forward-backward',
    unit: 's',
    value: measureSeconds('learn', wordListPath, '--learner', 'forward-backward'),
    target: { maxValue: 1 },
  };
  const acceptorPath = join(temporaryDirectory, 'explosive.att');
  writeFileSync(acceptorPath, buildExponentialAcceptor());
  const rejectedArguments = buildIctusArguments(temporaryDirectory, [
    'learn',
    acceptorPath,
    '--learner',
    'forward-backward',
  ]);
  yield {
    label: 'Rejecting an acceptor with exponential determinization',
    unit: 's',
    value: timeProcess(process.execPath, rejectedArguments, 1).seconds,
  };
  yield { label: 'reproduce heinz', unit: 's', value: measureSeconds('reproduce', 'heinz'), target: { maxValue: 2 } };
  yield* benchmarkCombinedLearner(temporaryDirectory);
}
