<!-- Lets the user select the second side of a comparison with run `a`. -->
<script lang="ts">
  import { abbreviateId, formatInteger } from '../../src-main/text/format-text.ts';
  import { formatVariant } from '../../src-main/analysis/variant.ts';
  import type { LabeledRunSummary } from '../../src-main/service/complete-run.ts';
  import { formatLanguageReference } from '../../src-main/languages/version-reference.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import SearchBox from '../components/SearchBox.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import { formatHref } from '../routes.ts';
  import SideCard from './SideCard.svelte';
  import { buildGrammarSide, type RunDetail } from './sides.ts';

  let { a }: { a: RunDetail } = $props();

  const PAGE_SIZE = 200;
  const SCOPES = [
    { value: false, label: 'This language' },
    { value: true, label: 'All languages' },
  ];

  const { run } = $derived(a);
  const picker = getScreenDraft('picker', { search: '', includesAllLanguages: false, offset: 0 });
  const { search, includesAllLanguages, offset } = $derived(picker.value);
  const runsQuery = createQuery(() =>
    callOperation('listRuns', {
      filter: { language: includesAllLanguages ? undefined : formatLanguageReference(run.condition), search },
      descending: true,
      offset,
      limit: PAGE_SIZE,
    }),
  );

  function changeFilter(change: Partial<typeof picker.value>): void {
    picker.value = { ...picker.value, ...change, offset: 0 };
  }

  function describePage(rowCount: number, total: number): string {
    if (total === 0) return 'No run matches.';
    const rangeText = `Runs ${formatInteger(offset + 1)} to ${formatInteger(offset + rowCount)} of ${formatInteger(total)}`;
    return `${rowCount < total ? `${rangeText}, newest` : 'Newest'} first. Press an id.`;
  }

  const getComparisonHref = (b: string): string => formatHref({ screen: 'compare', a: run.id, b });

  const columns: TableColumn<LabeledRunSummary>[] = $derived([
    {
      title: 'Run',
      getValue: ({ id }) => abbreviateId(id),
      formatText: ({ id }) => abbreviateId(id) + (id === run.id ? ' (A)' : ''),
      getLink: ({ id }) => (id === run.id ? undefined : { screen: 'compare', a: run.id, b: id }),
      kind: 'code',
    },
    { title: 'Result', getValue: ({ label }) => label.text, cell: resultCell },
    ...(includesAllLanguages
      ? [{ title: 'Language', getValue: ({ condition }: LabeledRunSummary) => condition.language }]
      : []),
    { title: 'Learner', getValue: ({ condition }) => formatVariant(condition) },
    { title: 'Wrong', getValue: ({ label }) => label.wrongText, kind: 'number' },
    { title: 'Loss', getValue: ({ loss }) => loss, kind: 'number', digits: 4 },
    { title: 'Experiment', getValue: ({ condition }) => condition.experimentTitle },
  ]);
</script>

{#snippet resultCell({ label }: LabeledRunSummary)}<ResultIndicator
    success={label.success}
    label={label.text}
  />{/snippet}

<div class="columns">
  <SideCard label="A" sideIndex={0} detail={a} side={buildGrammarSide('A', a)} />
  <div class="choices row wrap">
    <span class="muted">Compare it with</span>
    <a class={['button', { primary: !run.success }]} href={getComparisonHref('nearest')}>The nearest success</a>
    <a class="button" href={getComparisonHref('target')}>Its target</a>
  </div>
</div>
<div class="row wrap">
  <SearchBox
    label="Search runs"
    placeholder="Id, learner, setting, tag or note"
    bind:value={() => search, (text) => changeFilter({ search: text })}
  />
  <SegmentedControl
    label="Runs on"
    options={SCOPES}
    bind:value={() => includesAllLanguages, (value) => changeFilter({ includesAllLanguages: value })}
  />
</div>
<Await query={runsQuery}>
  {#snippet children({ rows, total })}
    <DataTable title="Or with another run" note={describePage(rows.length, total)} name="Runs" {columns} {rows}>
      {#snippet actions()}
        {#if rows.length < total}
          <button
            class="small"
            data-repeatable
            disabled={offset === 0}
            onclick={() => (picker.value.offset -= PAGE_SIZE)}
          >
            Newer
          </button>
          <button
            class="small"
            data-repeatable
            disabled={offset + PAGE_SIZE >= total}
            onclick={() => (picker.value.offset += PAGE_SIZE)}
          >
            Older
          </button>
        {/if}
      {/snippet}
    </DataTable>
  {/snippet}
</Await>

<style>
  .choices {
    align-content: center;
    justify-content: center;
    padding: var(--space-3);
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-large);
  }
</style>
