<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import type { CoverRound } from '../../src-main/studies/coverage/model/cover-search.ts';
  import { formatCoverBound, formatCoverSize, formatExcludedCount } from '../../src-main/studies/coverage/format.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Panel from '../components/Panel.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import { replaceDraftRows } from './screen-state.svelte.ts';
  import type { IncrementalSearch } from './incremental-search.svelte.ts';

  let {
    draft,
    search,
    isOutdated,
    onstart,
  }: {
    draft: ConstraintSetDraft;
    search: IncrementalSearch<CoverRound>;
    isOutdated: boolean;
    onstart: (keepsCurrentConstraints: boolean) => void;
  } = $props();

  const round = $derived(search.progress);
</script>

<Panel
  title="Smallest set"
  note="The fewest constraints, from this set and the library, that express all these languages"
>
  {#snippet actions()}
    {#if search.isRunning}
      <button class="small" onclick={() => search.stop()}><Square />Stop looking</button>
    {:else}
      <button class="small" onclick={() => onstart(true)}>Find the fewest to add</button>
      <button class="small" onclick={() => onstart(false)}>Find the smallest set</button>
    {/if}
  {/snippet}
  <div class="stack tight">
    {#if search.error !== undefined && !search.hasLanguagesError}<ErrorMessage error={search.error} />{/if}
    {#if round}
      {#if isOutdated}<p class="notice">The set, the languages or the model has changed since this search.</p>{/if}
      <div class="row">
        <p role="status">
          <strong>{formatCoverSize(round)}</strong> <span class="muted">{formatCoverBound(round)}</span>
        </p>
        <button
          class="small push"
          onclick={() => replaceDraftRows(draft, round.cover, 'The set that was found is in the editor.')}
        >
          Open in the editor
        </button>
      </div>
      <ul class="row wrap" aria-label="Constraints found">
        {#each round.cover.constraints as { name, description } (name)}
          <li class={['badge constraint', { added: !draft.hasConstraint(name) }]} title={description}>
            {draft.hasConstraint(name) ? '' : '+ '}{name}
          </li>
        {/each}
      </ul>
      {#if round.excludedLanguages.length > 0}
        <details>
          <summary>{formatExcludedCount(round)}</summary>
          <dl class="facts">
            {#each round.excludedLanguages as { language, reason }, index (index)}<dt>{language}</dt>
              <dd>{reason}</dd>{/each}
          </dl>
        </details>
      {/if}
    {:else if search.error === undefined || search.hasLanguagesError}
      <p class="muted" role="status">
        {search.isRunning
          ? 'Looking for a first set…'
          : 'A whole suite takes a minute or two. You can stop at any time and keep the best set so far.'}
      </p>
    {/if}
    {#if search.isRunning}
      <ProgressBar
        label="Lower bound, against the size found"
        completedCount={round?.lowerBound ?? 0}
        totalCount={round?.cover.constraints.length ?? 1}
      />
    {/if}
  </div>
</Panel>

<style>
  ul {
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    height: 24px;
    padding: 0 9px;
    border-radius: 12px;
    color: var(--text);
    font-size: 14px;
  }
  .added {
    background: var(--accent-soft);
    color: var(--accent);
  }
  dl {
    margin-top: var(--space-2);
  }
</style>
