<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { Experiment } from '../../src-main/archive/experiments.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Chip from '../components/Chip.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import { FAILED_RUNS_QUERY, type RunsQuery } from '../routes.ts';
  import { createLiveQuery } from './edits.svelte.ts';

  interface Props {
    query: RunsQuery;
    experiments: readonly Experiment[];
    onChange: (query: RunsQuery) => void;
  }
  let { query, experiments, onChange }: Props = $props();

  const RESULT_FILTERS = {
    All: { success: undefined, hasResult: undefined, hasVariableData: undefined },
    Learned: { success: true, hasResult: undefined, hasVariableData: false },
    Failed: FAILED_RUNS_QUERY,
  };
  type ResultName = keyof typeof RESULT_FILTERS;
  const RESULT_OPTIONS = (Object.keys(RESULT_FILTERS) as ResultName[]).map((name) => ({ value: name, label: name }));
  const resultName = $derived(query.success === undefined ? 'All' : query.success ? 'Learned' : 'Failed');

  const filterOptions = createLiveQuery(() => callOperation('getFilterOptions', {}));
  const updateQuery = (changes: RunsQuery): void => onChange({ ...query, ...changes });

  /** The filters that have no control of their own and are set only by links. */
  const chips = $derived.by((): [keyof RunsQuery, string | undefined][] => [
    ['experiment', experiments.find(({ id }) => id.startsWith(query.experiment ?? ''))?.title ?? query.experiment],
    ['language', Array.isArray(query.language) ? formatCount(query.language.length, 'language') : undefined],
    ['languageFamily', `${query.languageFamily} and its variants`],
    ['languageHash', 'One version of a language'],
    ['hasResult', !query.hasResult ? 'No result' : query.success === undefined ? 'With a result' : undefined],
    [
      'hasVariableData',
      query.hasVariableData ? 'Variable data' : query.success === undefined ? 'No variable data' : undefined,
    ],
    ['reachedCriterion', query.reachedCriterion ? 'Criterion reached' : 'Criterion not reached'],
    ['hasRightWinners', query.hasRightWinners ? 'Winners right' : 'A winner wrong'],
    ['part', query.part],
    ['constraintSet', `Constraints ${query.constraintSet}`],
    ['condition', 'One condition'],
    ['sameSettingsAs', 'The same settings'],
  ]);
  const visibleChips = $derived(chips.filter(([field, text]) => query[field] !== undefined && text !== undefined));
</script>

{#snippet filterSelect(field: 'language' | 'learner' | 'tag', label: string, options: readonly string[] = [])}
  {const value = $derived(query[field])}
  <select
    aria-label={label}
    class={{ set: value !== undefined }}
    bind:value={() => value ?? '', (selectedValue) => updateQuery({ [field]: selectedValue })}
  >
    <option value="">Any {field}</option>
    {#each new Set([...options, value ?? []].flat()) as name (name)}<option value={name}>{name}</option>{/each}
  </select>
{/snippet}

<div class="filters row wrap" role="search">
  <div class="search row">
    <SearchBox
      label="Search runs"
      placeholder="Language, setting, note, tag or id"
      bind:value={() => query.search ?? '', (search) => updateQuery({ search })}
    />
  </div>
  {#if !Array.isArray(query.language)}{@render filterSelect(
      'language',
      'Language',
      filterOptions.value?.languages,
    )}{/if}
  {@render filterSelect('learner', 'Learner', filterOptions.value?.learners)}
  {#if filterOptions.value?.tags.length || query.tag}{@render filterSelect(
      'tag',
      'Tag',
      filterOptions.value?.tags,
    )}{/if}
  <SegmentedControl
    label="Result"
    options={RESULT_OPTIONS}
    bind:value={(): ResultName => resultName, (name) => updateQuery(RESULT_FILTERS[name])}
  />
  <button
    aria-pressed={query.starred === true}
    onclick={() => updateQuery({ starred: query.starred ? undefined : true })}
  >
    <Star />Starred
  </button>
  {#each visibleChips as [field, text = ''] (field)}<Chip
      {text}
      onRemove={() => updateQuery({ [field]: undefined })}
    />{/each}
  {#if Object.keys(query).length > 0}<button class="quiet" onclick={() => onChange({})}>Clear</button>{/if}
</div>

<style>
  .filters {
    padding: var(--space-2) var(--space-5);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .search {
    width: 256px;
  }
  select {
    width: 124px;
  }
  .set {
    border-color: var(--accent);
    background-color: var(--accent-soft);
  }
</style>
