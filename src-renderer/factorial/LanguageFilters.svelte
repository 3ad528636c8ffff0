<script lang="ts">
  import { isClassFilterEmpty } from '../../src-main/analysis/subregular/class-filter.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import Chip from '../components/Chip.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import ClassFilterFields from '../patterns/ClassFilterFields.svelte';
  import type { LanguageQuery, TypologyOverview, WinnerFilter } from './language-query.ts';

  interface Props {
    typology: TypologyOverview;
    query: LanguageQuery;
    /** The input whose forms and footings the menus offer. */
    inputIndex: number;
    /** The number of languages whose subregular classes are known. */
    classifiedCount: number;
  }
  let { typology, query = $bindable(), inputIndex = $bindable(), classifiedCount }: Props = $props();

  const FIELD_LABELS = { forms: 'Form', parses: 'Footing' };
  const ATTESTATION_OPTIONS = [
    { value: undefined, label: 'All' },
    { value: true, label: 'Attested' },
    { value: false, label: 'Unattested' },
  ];

  const selectedInput = $derived(typology.inputs[inputIndex]);
  const hasHiddenStructure = $derived(typology.inputs.some(({ forms, parses }) => String(forms) !== String(parses)));
  const fields: WinnerFilter['field'][] = $derived(hasHiddenStructure ? ['forms', 'parses'] : ['forms']);

  function updateQuery(changes: Partial<LanguageQuery>): void {
    query = { ...query, ...changes, pageIndex: 0, selectedNumber: undefined };
  }

  const findFilter = (field: WinnerFilter['field']): WinnerFilter | undefined =>
    query.winnerFilters.find((filter) => filter.field === field && filter.input === selectedInput.input);

  const listOtherFilters = (excludedFilter?: WinnerFilter): WinnerFilter[] =>
    query.winnerFilters.filter((filter) => filter !== excludedFilter);

  function setFilter(field: WinnerFilter['field'], output: string | null): void {
    const newFilters = output === null ? [] : [{ field, input: selectedInput.input, output }];
    updateQuery({ winnerFilters: [...listOtherFilters(findFilter(field)), ...newFilters] });
  }
</script>

<div class="filters row wrap" role="group" aria-label="Filters">
  <label class="row">
    <span class="muted">Word</span>
    <select class="form" bind:value={inputIndex}>
      {#each typology.inputs as { input }, index (index)}<option value={index}>{input}</option>{/each}
    </select>
  </label>
  {#each fields as field (field)}
    <label class="row">
      <span class="muted">{FIELD_LABELS[field]}</span>
      <select class="form" bind:value={() => findFilter(field)?.output ?? null, (output) => setFilter(field, output)}>
        <option value={null}>Any</option>
        {#each selectedInput[field] as output (output)}<option value={output}>{output}</option>{/each}
      </select>
    </label>
  {/each}
  {#if typology.hasWordShapes}
    <SegmentedControl
      label="Attestation"
      options={ATTESTATION_OPTIONS}
      bind:value={() => query.isAttested, (isAttested) => updateQuery({ isAttested })}
    />
  {/if}
</div>
{#if classifiedCount > 0 || !isClassFilterEmpty(query.classFilter ?? {})}
  {const languageCount = $derived(typology.counts?.languageCount ?? 0)}
  <div class="row wrap">
    <ClassFilterFields bind:filter={() => query.classFilter ?? {}, (classFilter) => updateQuery({ classFilter })} />
    <span class="muted small">
      The classes of one grammar for each language.
      {#if classifiedCount < languageCount}
        These filters search only the {formatInteger(classifiedCount)} of {formatCount(languageCount, 'language')} that are
        classified.
      {/if}
    </span>
  </div>
{/if}
{#if query.winnerFilters.length > 0}
  <div class="row wrap">
    {#each query.winnerFilters as filter (filter)}
      <Chip
        text={typology.hasWordShapes ? filter.output : `${filter.input} → ${filter.output}`}
        detail={FIELD_LABELS[filter.field].toLowerCase()}
        onRemove={() => updateQuery({ winnerFilters: listOtherFilters(filter) })}
      />
    {/each}
  </div>
{/if}

<style>
  .filters {
    gap: var(--space-2) var(--space-4);
  }
  select {
    width: 170px;
  }
  label:first-child select {
    width: 130px;
  }
</style>
