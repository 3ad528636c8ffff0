<!-- The t-order: a page of the implicational universals of a typology. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { buildTable } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { IMPLICATION_COLUMNS, SAMPLE_CAVEAT } from '../../src-main/studies/factorial/format.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import Blocks from '../components/Blocks.svelte';
  import CsvButton from '../components/CsvButton.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import type { TypologyOverview } from './language-query.ts';
  import Pager from './Pager.svelte';
  import { resetParentScroll } from './reset-scroll.ts';

  let { typology }: { typology: TypologyOverview } = $props();

  const PAGE_SIZE = 100;
  const TITLE = 'Implicational universals';

  const draft = $derived(
    getDraft<{ input?: string; form?: string; pageIndex: number }>(`factorial/${typology.id}/implications`, () => ({
      pageIndex: 0,
    })),
  );
  const filter = $derived({ id: typology.id, input: draft.value.input, form: draft.value.form });
  const pageQuery = createQuery(() =>
    callOperation(
      'getFactorialImplications',
      { ...filter, offset: draft.value.pageIndex * PAGE_SIZE, limit: PAGE_SIZE },
      getAbortSignal(),
    ),
  );
  const forms = $derived(typology.inputs.find(({ input }) => input === filter.input)?.forms ?? []);

  function selectAntecedent(input: string | null | undefined, form?: string | null): void {
    draft.value = { input: input ?? undefined, form: form ?? undefined, pageIndex: 0 };
  }

  async function buildCsvRows(rowCount: number) {
    const { rows } = await callOperation('getFactorialImplications', { ...filter, limit: rowCount });
    return listTableValues(buildTable(TITLE, IMPLICATION_COLUMNS, rows));
  }
</script>

{#if typology.isSample}<p class="muted">{SAMPLE_CAVEAT}</p>{/if}
<div class="filters row wrap">
  <label class="row">
    <span class="muted">{IMPLICATION_COLUMNS[0].title}</span>
    <select class="form" bind:value={() => filter.input ?? null, selectAntecedent}>
      <option value={null}>Any</option>
      {#each typology.inputs as { input }, index (index)}<option value={input}>{input}</option>{/each}
    </select>
  </label>
  <label class="row">
    <span class="muted">{IMPLICATION_COLUMNS[1].title}</span>
    <select
      class="form"
      disabled={forms.length === 0}
      bind:value={() => filter.form ?? null, (form) => selectAntecedent(filter.input, form)}
    >
      <option value={null}>Any</option>
      {#each forms as form (form)}<option value={form}>{form}</option>{/each}
    </select>
  </label>
</div>
<Await query={pageQuery}>
  {#snippet children({ total, rows })}
    <Panel title={formatCount(total, 'implication')} note="True of every listed language" maxHeight={500} flush>
      {#snippet actions()}
        <Pager bind:pageIndex={draft.value.pageIndex} pageSize={PAGE_SIZE} totalCount={total} />
        {#if total > 0}<CsvButton name={TITLE} getRows={() => buildCsvRows(total)} />{/if}
      {/snippet}
      <div {@attach resetParentScroll(() => rows)}>
        <Blocks blocks={[buildTable(TITLE, IMPLICATION_COLUMNS, rows)]} />
      </div>
    </Panel>
  {/snippet}
</Await>

<style>
  .filters {
    gap: var(--space-2) var(--space-4);
  }
  select {
    width: 170px;
  }
</style>
