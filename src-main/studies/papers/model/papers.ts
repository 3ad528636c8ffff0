import { HEINZ_PAPER } from './heinz.ts';
import type { Paper } from './paper.ts';
import { PATER_PRICKETT_PAPER } from './pater-prickett/pater-prickett.ts';

export const PAPERS: readonly Paper[] = [PATER_PRICKETT_PAPER, HEINZ_PAPER];
