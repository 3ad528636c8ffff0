<script lang="ts">
  import {
    buildSurvivalColumns,
    describeNoResults,
    DESTINATION_COLUMNS,
    listDestinationRows,
    type DestinationRow,
  } from '../../src-main/studies/iterated/format.ts';
  import type { LanguageReport } from '../../src-main/studies/iterated/model/report.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import DataTable from '../components/DataTable.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import { formatHref } from '../routes.ts';
  import GenerationField from './GenerationField.svelte';
  import SurvivalFigure from './SurvivalFigure.svelte';
  import TransitionFigure from './TransitionFigure.svelte';

  let { id, savedCount }: { id: string; savedCount: number } = $props();

  const DEFAULT_PLOTTED_COUNT = 6;
  const MAX_LINKED_CHAIN_COUNT = 3;

  /** `generation` is null for the last one, and `references` is null until the user chooses the plotted languages. */
  const selection = getScreenDraft<{ generation: number | null; references: string[] | null }>('selection', {
    generation: null,
    references: null,
  });

  const experimentId = $derived(id);
  const targetRevision = $derived(savedCount);
  /** A report can take longer than the polling interval, so the next is requested only after the last has arrived. */
  let requestedRevision = $state<number>();
  const reportQuery = createQuery(
    () => callOperation('getChainReport', { id: experimentId, at: selection.value.generation ?? undefined }),
    { getRevision: () => requestedRevision },
  );
  $effect.pre(() => {
    if (requestedRevision === undefined || !reportQuery.isLoading) requestedRevision = targetRevision;
  });

  const languages = $derived(reportQuery.value?.languages ?? []);
  const plottedReferences = $derived(
    selection.value.references ?? languages.slice(0, DEFAULT_PLOTTED_COUNT).map(({ reference }) => reference),
  );
  const plottedLanguages = $derived(
    languages.filter(({ reference, chainCount }) => chainCount > 0 && plottedReferences.includes(reference)),
  );

  function toggleLanguage({ reference }: LanguageReport): void {
    selection.value.references = plottedReferences.includes(reference)
      ? plottedReferences.filter((plottedReference) => plottedReference !== reference)
      : [...plottedReferences, reference];
  }
</script>

{#snippet plotCell(language: LanguageReport)}
  <input
    type="checkbox"
    aria-label="Show {language.label}"
    checked={plottedReferences.includes(language.reference)}
    onchange={() => toggleLanguage(language)}
  />
{/snippet}

{#snippet chainCell({ language, destination }: DestinationRow)}
  <span class="row">
    {#each destination.chains.slice(0, MAX_LINKED_CHAIN_COUNT) as { id: runId, chain } (runId)}
      <a href={formatHref({ screen: 'iterated', id, chain: runId })} aria-label="Chain {chain} of {language.label}">
        #{chain}
      </a>
    {/each}
  </span>
{/snippet}

<Await query={reportQuery}>
  {#snippet children(report)}
    {#if describeNoResults(report)}<p class="notice" role="note">{describeNoResults(report)}</p>{/if}
    <DataTable
      title="Survival"
      note="In generations, with 95% intervals; ≥ marks a time that outlasts the chains"
      columns={[
        { title: 'Show', getValue: ({ reference }) => plottedReferences.includes(reference), cell: plotCell },
        ...buildSurvivalColumns(report),
      ]}
      rows={languages}
      maxHeight={280}
    />
    {#if plottedLanguages.length > 0}
      <div class="columns" style:--column="520px">
        <SurvivalFigure languages={plottedLanguages} generationCount={report.generationCount} />
        <TransitionFigure {report} languages={plottedLanguages}>
          {#snippet actions()}
            <GenerationField
              generation={report.generation}
              generationCount={report.generationCount}
              onChange={(generation) => (selection.value.generation = generation)}
            />
          {/snippet}
        </TransitionFigure>
      </div>
      <DataTable
        title="Patterns at generation {formatInteger(report.generation)}"
        columns={[
          ...DESTINATION_COLUMNS,
          {
            title: 'Open a chain',
            getValue: ({ destination }) => destination.chains.map(({ chain }) => chain).join(' '),
            cell: chainCell,
          },
        ]}
        rows={listDestinationRows(report, plottedLanguages)}
        maxHeight={420}
      />
    {:else if savedCount > 0}
      <p class="muted">Tick a language that has chains, to see its survival curve and what it becomes.</p>
    {/if}
  {/snippet}
</Await>
