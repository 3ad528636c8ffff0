<!-- Shows one experiment, and updates its results as runs are saved. -->
<script lang="ts">
  import Mountain from '@lucide/svelte/icons/mountain';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { getLanguageKey } from '../../src-main/analysis/condition-groups.ts';
  import { sumSuccessCounts } from '../../src-main/analysis/success-counts.ts';
  import { formatLanguageReference } from '../../src-main/languages/version-reference.ts';
  import { findSweptSettings } from '../../src-main/studies/sweep/model/swept-settings.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import type { ExperimentRequest } from '../../src-main/service/request.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Page from '../components/Page.svelte';
  import Panel from '../components/Panel.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ExportMenu from '../export/ExportMenu.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import HeatMap from '../runs/HeatMap.svelte';
  import LearnerTotals from '../runs/LearnerTotals.svelte';
  import { formatTimestamp } from '../runs/format-time.ts';
  import CommandLinePanel from './CommandLinePanel.svelte';
  import { createExperimentDraft, findSettingsSchema } from './experiment-draft.ts';
  import RunSamples from './RunSamples.svelte';
  import { experimentFormState } from './form-state.svelte.ts';
  import { createLiveReport } from './live-report.svelte.ts';
  import SweepReport from './SweepReport.svelte';
  import ExperimentControls from './ExperimentControls.svelte';
  import MissingRunsNotice from './MissingRunsNotice.svelte';
  import ExperimentStatusBadge from './ExperimentStatusBadge.svelte';

  let { id }: { id: string } = $props();

  const liveReport = createLiveReport(() => id);
  const reportQuery = liveReport.query;
  const status = $derived(reportQuery.value?.status);
  const request = $derived(reportQuery.value?.pinnedRequest);

  // These are derived separately, so that a reload that leaves them equal updates nothing.
  const experimentId = $derived(reportQuery.value?.id ?? id);
  const savedRunCount = $derived(reportQuery.value?.saved ?? 0);

  const hasOneRun = $derived(reportQuery.value?.planned === 1 && savedRunCount === 1);
  const onlyRunQuery = createQuery(async () =>
    hasOneRun
      ? (await callOperation('listRuns', { filter: { experiment: experimentId }, limit: 1 })).rows.at(0)
      : undefined,
  );

  /** Runs on variable data have a fit, so they are left out of the success rate. */
  const { categorical: categoricalSummaries = [], variable: variableSummaries = [] } = $derived.by(() => {
    const variableKeys = new Set(reportQuery.value?.variableConditionKeys);
    return Object.groupBy(reportQuery.value?.conditionSummaries ?? [], ({ condition }) =>
      variableKeys.has(condition.key) ? 'variable' : 'categorical',
    );
  });

  /** The experiment's only condition, if it has finished and consists of several runs of a constraint learner on the same data. */
  const restartCondition = $derived.by(() => {
    const [firstCondition, ...otherConditions] = reportQuery.value?.conditions ?? [];
    return status === 'done' &&
      otherConditions.length === 0 &&
      firstCondition.runs > 1 &&
      firstCondition.changes.tokens === undefined &&
      firstCondition.constraints.length > 0
      ? firstCondition
      : undefined;
  });

  // A success rate is not the result of a chain.
  $effect(() => {
    if (reportQuery.value?.kind === 'iterated') navigateToRoute({ screen: 'iterated', id }, { replace: true });
  });

  function editRequestCopy(sourceRequest: ExperimentRequest): void {
    experimentFormState.draft = createExperimentDraft(sourceRequest);
    navigateToRoute({ screen: 'experiment' });
  }
</script>

<Page title={reportQuery.value?.title ?? 'Experiment'}>
  {#snippet subtitle()}
    {#if reportQuery.value}<ExperimentStatusBadge experiment={liveReport.progress ?? reportQuery.value} />{formatCount(
        reportQuery.value.planned,
        'run',
      )} · seed {reportQuery.value.seed} · {formatTimestamp(reportQuery.value.createdAt)}{/if}
  {/snippet}
  {#snippet actions()}
    {#if reportQuery.value?.saved}<ExportMenu selection={{ experiment: reportQuery.value.id }} />{/if}
    {#if request?.learners.every(({ name }) => findSettingsSchema(name))}
      <button onclick={() => editRequestCopy(request)}><Pencil />Edit a copy</button>
    {/if}
    {#if restartCondition}
      <a
        class="button"
        href={formatHref({
          screen: 'optima',
          language: formatLanguageReference(restartCondition),
          condition: restartCondition.key,
        })}
      >
        <Mountain />Optima
      </a>
    {/if}
    {#if reportQuery.value}<ExperimentControls experiment={reportQuery.value} />{/if}
    {#if status === 'done'}
      {const onlyRun = $derived(onlyRunQuery.value)}
      <a class={['button', { primary: !onlyRun }]} href={formatHref({ screen: 'runs', experiment: id })}>
        Browse its runs
      </a>
      {#if onlyRun}<a class="button primary" href={formatHref({ screen: 'run', id: onlyRun.id })}>
          Open the result
        </a>{/if}
    {/if}
  {/snippet}
  <Await query={reportQuery}>
    {#snippet children(experiment)}
      {const { kind, conditionSummaries, conditions, trainingSummaries, commandLine, failure } = $derived(experiment)}
      {const { saved, planned, activeRun } = $derived(liveReport.progress ?? experiment)}
      {const hasSeveralLanguages = $derived(new Set(conditions.map(getLanguageKey)).size > 1)}
      {#if failure}<ErrorMessage error={failure} />{/if}
      <MissingRunsNotice {experiment} />
      {#if saved < planned}<div class="progress row">
          <ProgressBar label="Runs done" completedCount={saved} totalCount={planned} />
          <a href={formatHref({ screen: 'runs', experiment: experimentId })}>
            {formatInteger(saved)} of {formatCount(planned, 'run')}
          </a>
        </div>{/if}
      {#if activeRun}<p class="muted small">{activeRun}</p>{/if}
      {#if kind === 'learning' && findSweptSettings(conditions).length > 0}
        {#key experimentId}<SweepReport {experimentId} {savedRunCount} {hasSeveralLanguages} />{/key}
      {/if}
      {#if categoricalSummaries.length > 0}
        <LearnerTotals
          title="Results"
          summaries={categoricalSummaries}
          query={{ experiment: experimentId, hasVariableData: variableSummaries.length > 0 ? false : undefined }}
        />
      {/if}
      {#if variableSummaries.length > 0}
        <LearnerTotals
          title="Variable data, where a success matches every input's distribution"
          summaries={variableSummaries}
          query={{ experiment: experimentId, hasVariableData: true }}
        />
      {/if}
      {#if trainingSummaries.length > 0}
        <Panel title="Samples and verification" maxHeight={240}>
          <div class="stack tight">
            {#each trainingSummaries as text, index (index)}<p>{text}</p>{/each}
          </div>
        </Panel>
      {/if}
      {#if hasSeveralLanguages && conditionSummaries.length > 0}
        <HeatMap summaries={conditionSummaries} plannedConditions={conditions} query={{ experiment: experimentId }} />
      {/if}
      <RunSamples
        {experimentId}
        categoricalCounts={sumSuccessCounts(categoricalSummaries)}
        variableCounts={sumSuccessCounts(variableSummaries)}
      />
      {#if commandLine}<CommandLinePanel text={commandLine} />{/if}
    {/snippet}
  </Await>
</Page>

<style>
  .progress {
    gap: var(--space-4);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
