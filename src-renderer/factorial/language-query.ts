import type { ClassFilter } from '../../src-main/analysis/subregular/class-filter.ts';
import type { OperationOutput } from '../api.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';

export type TypologyOverview = OperationOutput<'getFactorialTypology'>;

/** Requires that `output` wins for `input`, as an overt form or as a parse. */
export interface WinnerFilter {
  field: 'forms' | 'parses';
  input: string;
  output: string;
}

/** The filters, page and selection of a list of languages. */
export interface LanguageQuery {
  winnerFilters: WinnerFilter[];
  isAttested?: boolean;
  classFilter?: ClassFilter;
  pageIndex: number;
  selectedNumber?: number;
}

export const createLanguageQuery = (): LanguageQuery => ({ winnerFilters: [], pageIndex: 0 });

export const getLanguageQueryDraft = (typologyId: string, absentFrom = ''): Draft<LanguageQuery> =>
  getDraft(`factorial/${typologyId}/languages/${absentFrom}`, createLanguageQuery);

export const listWinnerConditions = ({ winnerFilters }: LanguageQuery, field: WinnerFilter['field']): string[] =>
  winnerFilters.filter((filter) => filter.field === field).map(({ input, output }) => `${input}=${output}`);
