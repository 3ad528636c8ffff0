import type { RunOrder } from '../../src-main/archive/runs.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';

export interface SortOrder {
  readonly sort: RunOrder;
  readonly descending: boolean;
}

const INITIALLY_DESCENDING: readonly RunOrder[] = ['created', 'deleted', 'starred'];

export const getSortOrderDraft = (isTrash: boolean): Draft<SortOrder> =>
  getDraft<SortOrder>(isTrash ? 'runs/trash-order' : 'runs/order', () => ({
    sort: isTrash ? 'deleted' : 'created',
    descending: true,
  }));

/** Returns the order after a click on the heading of the column `sort`. */
export const getNextSortOrder = (order: SortOrder, sort: RunOrder): SortOrder => ({
  sort,
  descending: sort === order.sort ? !order.descending : INITIALLY_DESCENDING.includes(sort),
});
