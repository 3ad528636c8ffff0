<script lang="ts">
  import type { ParsedWord } from '../../src-main/formats/words/parse-word-list.ts';
  import { buildWordTableModel, WORD_FORM_COLUMN } from '../../src-main/presentation/import-report.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import Word from '../components/grammar/Word.svelte';
  import SearchBox from '../components/SearchBox.svelte';

  let { words, status }: { words: readonly ParsedWord[]; status: 'parsed' | 'skipped' } = $props();

  let searchText = $state('');
  /**
   * Lowercases `text` and removes diacritics, length and stress marks, periods and whitespace, so that a search ignores
   * them.
   */
  const normalizeForSearch = (text: string): string =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/[\p{M}\p{Lm}.\s]/gu, '');

  const tableModel = $derived(buildWordTableModel(words, status));
  const textColumns = $derived(tableModel.columns.filter(({ kind }) => kind !== 'number'));
  const searchKeys = $derived(
    tableModel.rows.map((word) => normalizeForSearch(textColumns.map(({ getValue }) => getValue(word)).join('|'))),
  );
  const normalizedSearchText = $derived(normalizeForSearch(searchText));
  const rows = $derived(
    normalizedSearchText
      ? tableModel.rows.filter((_, index) => searchKeys[index].includes(normalizedSearchText))
      : tableModel.rows,
  );

  const columns: TableColumn<ParsedWord>[] = $derived(
    tableModel.columns.map((column) => (column === WORD_FORM_COLUMN ? { ...column, cell: renderFormCell } : column)),
  );
</script>

{#snippet renderFormCell(word: ParsedWord)}{#if 'form' in word}<Word text={word.form} />{/if}{/snippet}

<DataTable title={tableModel.title} {columns} {rows}>
  {#snippet actions()}<SearchBox
      label="Find a word"
      placeholder="Find a word or form"
      bind:value={searchText}
    />{/snippet}
</DataTable>
