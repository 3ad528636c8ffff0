<!-- The observed outputs of each input, for a language that has its own tableaux. -->
<script lang="ts">
  import type { Tableaux } from '../../src-main/grammar/tableaux.ts';
  import { formatDecimal } from '../../src-main/text/format-numbers.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';

  let { name, tableaux }: { name: string; tableaux: Tableaux } = $props();

  const rows = $derived(
    tableaux.tableaux.flatMap(({ input, outputs }) =>
      outputs.filter(({ frequency }) => frequency > 0).map(({ form, frequency }) => ({ input, form, frequency })),
    ),
  );

  const COLUMNS: TableColumn<(typeof rows)[number]>[] = [
    { title: 'Input', kind: 'form', getValue: ({ input }) => input },
    { title: 'Form', kind: 'form', getValue: ({ form }) => form },
    {
      title: 'Frequency',
      kind: 'number',
      getValue: ({ frequency }) => frequency,
      formatText: ({ frequency }) =>
        Number.isInteger(frequency) ? formatInteger(frequency) : formatDecimal(frequency, 3),
    },
  ];
</script>

<DataTable
  title="Forms"
  note={formatCount(rows.length, 'observed form')}
  name="{name} forms"
  columns={COLUMNS}
  {rows}
  maxHeight={400}
/>
