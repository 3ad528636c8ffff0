<script lang="ts">
  import { removeStressDigits } from '../../src-main/formats/lists/stress-forms.ts';
  import type { Datum } from '../../src-main/grammar/problem.ts';
  import type { LanguageData } from '../../src-main/languages/language.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import { formatCompact } from '../../src-main/text/format-numbers.ts';
  import Word from '../components/grammar/Word.svelte';
  import { compareShapes } from './stress-grid.ts';

  let { title, forms, examples }: { title: string; forms: readonly Datum[]; examples: LanguageData['examples'] } =
    $props();

  const rows = $derived(
    forms.toSorted((first, second) => compareShapes(removeStressDigits(first.form), removeStressDigits(second.form))),
  );
  const columns: TableColumn<Datum>[] = $derived([
    { title: 'Shape', getValue: ({ form }) => removeStressDigits(form), kind: 'form' },
    { title: 'Form', getValue: ({ form }) => form, cell: renderFormCell },
    { title: 'Count', getValue: ({ frequency }) => frequency, cell: renderCountCell, kind: 'number' },
    ...(examples
      ? [{ title: 'Examples', getValue: ({ form }: Datum) => examples[form]?.join(', '), cell: renderExamplesCell }]
      : []),
  ]);
</script>

{#snippet renderFormCell({ form }: Datum)}<Word text={form} />{/snippet}
{#snippet renderExamplesCell({ form }: Datum)}<span class="example-words form">
    {examples?.[form]?.join(', ')}
  </span>{/snippet}
{#snippet renderCountCell({ frequency }: Datum)}{formatCompact(frequency)}{/snippet}

<DataTable {title} {columns} {rows} />

<style>
  .example-words {
    font-style: italic;
    white-space: normal;
  }
</style>
