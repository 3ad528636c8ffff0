import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildCoverAcceptor } from '../../src-main/automata/cover.ts';
import { minimizeAcceptor } from '../../src-main/automata/minimize.ts';
import { WordSetTable } from '../../src-main/automata/word-sets.ts';
import { acceptorArbitrary, listWordsByBruteForce } from './brute-force.ts';

const buildSample = (table, acceptor, maxLength) =>
  Array.from({ length: maxLength + 1 }, (_, length) => table.extractWordSet(acceptor, length));

it('word sets contain the accepted words of each length', async () =>
  await fc.assert(
    fc.property(acceptorArbitrary, (acceptor) => {
      const table = new WordSetTable();
      expect(listWordsByBruteForce(table.buildAcceptor(buildSample(table, minimizeAcceptor(acceptor), 4)))).toEqual(
        listWordsByBruteForce(acceptor, 4),
      );
    }),
  ));

it('a cover agrees with its sample, is never larger than the source, and equals the source for a sufficiently long sample', async () =>
  await fc.assert(
    fc.property(acceptorArbitrary, fc.nat(4), (acceptor, maxLength) => {
      const [table, source] = [new WordSetTable(), minimizeAcceptor(acceptor)];
      const cover = buildCoverAcceptor(table, buildSample(table, source, maxLength), 100);
      expect(listWordsByBruteForce(cover, maxLength)).toEqual(listWordsByBruteForce(source, maxLength));
      expect(cover.size).toBeLessThanOrEqual(Math.max(1, source.size));
      expect(minimizeAcceptor(buildCoverAcceptor(table, buildSample(table, source, 2 * source.size + 1), 100))).toEqual(
        source,
      );
    }),
  ));
