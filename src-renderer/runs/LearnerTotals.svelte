<script lang="ts">
  import type { ConditionSummary } from '../../src-main/archive/runs.ts';
  import { sumValues } from '../../src-main/numerics/vectors.ts';
  import {
    buildRunTotals,
    LEARNER_COLUMN,
    listLanguageRates,
    listNoResultColumns,
    SUCCESS_COUNT_COLUMN,
    SUCCESS_RATE_COLUMN,
    type RunTotal,
  } from '../../src-main/presentation/format-totals.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import type { RunsQuery } from '../routes.ts';
  import { formatDuration } from './format-time.ts';
  import RunRate from './RunRate.svelte';
  import { narrowQueryToTotal } from './total-query.ts';

  /** `query` is the query that produced `summaries`. */
  let { title, summaries, query }: { title: string; summaries: readonly ConditionSummary[]; query: RunsQuery } =
    $props();

  type Total = RunTotal<ConditionSummary>;

  const rows = $derived(buildRunTotals(summaries));

  const noResultColumns = $derived(
    listNoResultColumns(rows).map((column): TableColumn<Total> => ({
      ...column,
      getLink: (total) => ({ screen: 'runs', ...narrowQueryToTotal(query, total), hasResult: false }),
    })),
  );
  const languagesColumn: TableColumn<Total> = {
    title: 'Languages learned at least once',
    getValue: (total) => {
      const rates = listLanguageRates(total);
      const learnedCount = rates.filter((rate) => rate > 0).length;
      return rates.length === 0 ? null : `${formatInteger(learnedCount)} of ${formatInteger(rates.length)}`;
    },
    getLink: (total) => ({ screen: 'runs', view: 'map', ...narrowQueryToTotal(query, total) }),
    kind: 'number',
  };
  const durationColumn: TableColumn<Total> = {
    title: 'Time per run',
    getValue: (total) =>
      formatDuration(sumValues(total.summaries.map(({ milliseconds }) => milliseconds)) / total.runs),
    kind: 'number',
  };
</script>

{#snippet successCountCell(total: Total)}<RunRate counts={total} query={narrowQueryToTotal(query, total)} />{/snippet}

<DataTable
  {title}
  {rows}
  columns={[
    LEARNER_COLUMN,
    { ...SUCCESS_COUNT_COLUMN, cell: successCountCell },
    SUCCESS_RATE_COLUMN,
    ...noResultColumns,
    ...(rows.some((total) => listLanguageRates(total).length > 1) ? [languagesColumn] : []),
    durationColumn,
  ]}
/>
