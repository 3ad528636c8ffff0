<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { formatNonDefaultSettings } from '../../src-main/analysis/variant.ts';
  import { formatOptionalLoss } from '../../src-main/presentation/format-experiment.ts';
  import type { LabeledRunSummary } from '../../src-main/service/complete-run.ts';
  import { abbreviateId } from '../../src-main/text/format-text.ts';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { hasInformativeTitle } from '../languages/suite-titles.ts';
  import { formatHref } from '../routes.ts';
  import { enqueueAnnotation } from './edits.svelte.ts';
  import { formatDuration, formatTimestamp } from './format-time.ts';

  let { run, isSelected, isTrash }: { run: LabeledRunSummary; isSelected: boolean; isTrash: boolean } = $props();

  const { id, condition, starred, loss, label } = $derived(run);
  const timestamp = $derived(isTrash ? run.deletedAt : condition.createdAt);
  const settingsText = $derived(formatNonDefaultSettings(condition));
</script>

<!-- The table handles selection by mouse and keyboard, so these controls are not tab stops. -->
<td class="pick"><input type="checkbox" tabindex="-1" aria-label="Select" checked={isSelected} /></td>
<td class="star">
  <button
    class={['quiet icon small', { starred }]}
    tabindex="-1"
    disabled={isTrash}
    data-repeatable
    aria-label={starred ? 'Remove the star' : 'Star'}
    onclick={() => enqueueAnnotation({ filter: { ids: [id] }, starred: !starred })}
  >
    <Star />
  </button>
</td>
<td class="code">
  {#if isTrash}{abbreviateId(id)}{:else}<a tabindex="-1" href={formatHref({ screen: 'run', id })}>
      {abbreviateId(id)}
    </a>{/if}
</td>
<td title={label.text}><ResultIndicator success={label.success} label={label.text} /></td>
<td title="{condition.language}: {condition.title}">
  {condition.language}
  {#if hasInformativeTitle({ name: condition.language, title: condition.title })}<span class="muted">
      {condition.title}
    </span>{/if}
</td>
<td title={settingsText}>{condition.learner} <span class="muted">{settingsText}</span></td>
<td class={['number', { muted: label.wrongDescription === '' }]} title={label.wrongDescription}>{label.wrongText}</td>
<td class={['number', { muted: loss === null }]}>
  {formatOptionalLoss(loss)}
</td>
<td class="number muted">{formatDuration(run.milliseconds)}</td>
<td title={run.note}>
  {#each run.tags as tag (tag)}<span class="badge">{tag}</span>{/each}
  {run.note}
</td>
<td class="number muted" title={condition.experimentTitle}>{timestamp ? formatTimestamp(timestamp) : '–'}</td>

<style>
  td {
    position: relative;
    padding: 0 var(--space-2);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  td:nth-last-child(2) {
    padding-left: var(--space-5);
  }
  td:last-child {
    padding-right: var(--edge);
  }
  .pick {
    padding: 0 0 0 var(--edge);
  }
  .star {
    padding: 0;
  }
  input,
  button {
    display: flex;
  }
  .star button:not(:hover) {
    color: var(--border-strong);
  }
  .star button.starred :global(svg) {
    fill: var(--series-5);
    stroke: var(--warning);
  }
  td > .muted,
  .badge {
    margin: 0 2px;
  }
</style>
