import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtt } from '../../src-main/formats/att.ts';
import { buildMonotoneAcceptor, buildSuffixAcceptor } from '../analysis/subregular/large-acceptors.ts';
import { measureMedian, runIctus, type Measurement } from './benchmark.ts';

export function* benchmarkClassification(temporaryDirectory: string): Iterable<Measurement> {
  const measureSeconds = (reference: string): number =>
    measureMedian(3, () => runIctus(temporaryDirectory, 'classify', reference).seconds);
  yield { label: 'classify heinz:all', unit: 's', value: measureSeconds('heinz:all'), target: { maxValue: 1 } };
  for (const [label, acceptor] of [
    ['classify: a semigroup of 77 million elements', buildMonotoneAcceptor(15)],
    ['classify: 8,192 states, whose pairs are too many', buildSuffixAcceptor(13)],
    ['classify: 2⁴⁰ states once deterministic', buildSuffixAcceptor(40)],
  ] as const) {
    const path = join(temporaryDirectory, `${acceptor.size}.att`);
    writeFileSync(path, writeAtt(acceptor));
    yield { label, unit: 's', value: measureSeconds(path), target: { maxValue: 2 } };
  }
}
