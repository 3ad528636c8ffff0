import type { Snippet } from 'svelte';
import type { ColumnDefinition } from '../../src-main/presentation/blocks.ts';

/** A column whose cells the window may draw with `cell` instead of their text. */
export interface TableColumn<Row> extends ColumnDefinition<Row> {
  readonly cell?: Snippet<[Row]>;
}
