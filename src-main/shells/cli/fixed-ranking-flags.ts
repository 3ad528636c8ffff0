/** The flags `--fixed` and `--a-priori`. */
import type { Command } from 'commander';
import { readSourceFile } from '../source-file.ts';

export const addFixedRankingFlags = (command: Command): Command =>
  command
    .option(
      '--fixed <ranking>',
      'A ranking that must hold, such as "A >> B"; may be repeated',
      (ranking: string, previousRankings?: string[]) => [...(previousRankings ?? []), ranking],
    )
    .option('--a-priori <file>', "Fixed rankings, in OTSoft's a-priori format");

/** Returns the rankings of both flags, each written `A >> B`. */
export async function readFixedRankings(command: Command): Promise<string[]> {
  const { fixed = [], aPriori, encoding } = command.opts<{ fixed?: string[]; aPriori?: string; encoding?: string }>();
  if (aPriori === undefined) return fixed;
  const { readAPrioriRankings } = await import('../../formats/a-priori.ts');
  return [...fixed, ...(await readAPrioriRankings(readSourceFile(aPriori, 'aPriori'), encoding))];
}
