<!-- Classifies a typology's languages, and sets their subregular classes beside attestation. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import {
    CLASS_CORRELATION_COLUMNS,
    CLASS_CORRELATION_NOTE,
    CLASS_CORRELATION_TITLE,
    CLASS_COUNT_COLUMNS,
    CLASS_SCOPE,
    formatClassCoverage,
    listClassCountRows,
  } from '../../src-main/studies/factorial/format.ts';
  import { DEFAULT_CLASS_LIMIT } from '../../src-main/studies/factorial/model/class-settings.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import DataTable from '../components/DataTable.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import type { TypologyOverview } from './language-query.ts';

  let { typology }: { typology: TypologyOverview } = $props();

  const { id } = $derived(typology);
  const reportQuery = createQuery(() => callOperation('getFactorialClasses', { id }), {
    shouldPoll: ({ progress }) => progress !== null,
    pollIntervalMs: 1000,
  });

  async function controlJob(
    operation: 'startFactorialClassification' | 'cancelFactorialClassification',
  ): Promise<void> {
    await runWithErrorToast(() => callOperation(operation, { id }));
    reportQuery.reload();
  }
</script>

<Await query={reportQuery}>
  {#snippet children(report)}
    {const { attested, unattested, correlations, progress, failure } = $derived(report)}
    {const classifiedCount = $derived(attested.classifiedCount + unattested.classifiedCount)}
    {const languageCount = $derived(attested.languageCount + unattested.languageCount)}
    {const remainingCount = $derived(Math.min(languageCount, DEFAULT_CLASS_LIMIT) - classifiedCount)}
    <p class="prose muted">{CLASS_SCOPE}</p>
    {#if failure !== null}<ErrorMessage error={failure} />{/if}
    {#if progress}
      <div class="row">
        <ProgressBar label="Languages classified" {...progress} />
        <span class="count muted">
          {formatInteger(progress.completedCount)} of {formatInteger(progress.totalCount)}
        </span>
        <button onclick={() => controlJob('cancelFactorialClassification')}>Cancel</button>
      </div>
    {:else if remainingCount > 0}
      <div class="row wrap">
        <button class="primary" onclick={() => controlJob('startFactorialClassification')}>
          <Play />Classify {formatCount(remainingCount, classifiedCount > 0 ? 'more language' : 'language')}
        </button>
        <span class="muted">
          A thousand take about 20 seconds on one core. Cancelling keeps what is done.
          {#if languageCount > DEFAULT_CLASS_LIMIT}The limit is a sample of {formatInteger(DEFAULT_CLASS_LIMIT)}.{/if}
        </span>
      </div>
    {/if}
    {#if classifiedCount > 0}
      <p class="prose">{formatClassCoverage(report)} The Languages tab can filter by class.</p>
      <DataTable title="Classes and attestation" columns={CLASS_COUNT_COLUMNS} rows={listClassCountRows(report)} />
      {#if correlations.length > 0}
        <DataTable
          title={CLASS_CORRELATION_TITLE}
          note={CLASS_CORRELATION_NOTE}
          columns={CLASS_CORRELATION_COLUMNS}
          rows={correlations}
        />
      {/if}
    {/if}
  {/snippet}
</Await>

<style>
  .count {
    white-space: nowrap;
  }
</style>
