<!-- Identifies one side of a comparison, with a one-sentence summary of its outcome. -->
<script lang="ts">
  import { abbreviateId } from '../../src-main/text/format-text.ts';
  import { describeCriteria } from '../../src-main/analysis/summary.ts';
  import { formatVariant } from '../../src-main/analysis/variant.ts';
  import {
    formatOutcomeMetrics,
    listEvaluationNotes,
    summarizeResult,
  } from '../../src-main/presentation/format-run.ts';
  import { describeSample } from '../../src-main/presentation/format-sample.ts';
  import { describeVerification } from '../../src-main/presentation/format-verification.ts';
  import RankingText from '../components/grammar/RankingText.svelte';
  import RankingLink from '../ranking/RankingLink.svelte';
  import Sentence from '../components/grammar/Sentence.svelte';
  import { formatHref } from '../routes.ts';
  import { hasGrammarEdits } from '../run/draft.svelte.ts';
  import { getLanguageHref } from '../run/language-link.ts';
  import RunResult from '../run/RunResult.svelte';
  import { getSideColour, type RunDetail, type GrammarSide } from './sides.ts';

  interface Props {
    label: string;
    sideIndex: number;
    detail: RunDetail;
    /** The card is for the run's target, and not for the run. */
    isTarget?: boolean;
    side?: GrammarSide;
  }
  let { label, sideIndex, detail, isTarget = false, side }: Props = $props();

  const { language } = $derived(detail);
  const run = $derived(isTarget ? undefined : detail.run);

  const outcome = $derived(side?.outcome ?? run?.outcome);
  const summary = $derived(
    outcome
      ? summarizeResult(outcome, side?.evaluations ?? [])
      : language.description || 'The forms that were observed.',
  );
  const trainingNotes = $derived(
    outcome ? [describeSample(outcome), describeVerification(outcome)].filter(Boolean) : [],
  );
  const detailLines = $derived(
    side &&
      [
        describeCriteria(side.evaluations),
        formatOutcomeMetrics(side.outcome),
        ...(run ? listEvaluationNotes(side.outcome, run.condition.settings, side.evaluations) : []),
      ].filter(Boolean),
  );
</script>

<section class="stack tight" aria-label={run ? `Run ${label}` : label} style:--colour={getSideColour(sideIndex)}>
  <header class="row">
    <h2>{label}</h2>
    {#if run}
      <RunResult {run} />
      <span class="truncate muted" title="{formatVariant(run.condition)} on {language.name}">
        {formatVariant(run.condition)} on {language.name}
      </span>
      <a class="code push" href={formatHref({ screen: 'run', id: run.id })} title="Open this run">
        {abbreviateId(run.id)}
      </a>
    {:else}
      <a class="truncate" href={getLanguageHref(detail.run)}>{language.title}</a>
      {#if side}<span class="truncate muted">by one ranking that yields it</span>{/if}
    {/if}
  </header>
  <p class="sentence"><Sentence text={summary} /></p>
  {#if side && side.outcome.kind !== 'weights'}<RankingText
      constraints={side.problem.constraints}
      strata={side.outcome.strata}
    /><RankingLink runId={detail.run.id} />{/if}
  {#each trainingNotes as note (note)}<p class="small">{note}</p>{/each}
  {#each detailLines as line (line)}<p class="muted small">{line}</p>{/each}
  {#if run && hasGrammarEdits(run.id)}
    <p class="notice small">
      This is the archived grammar. To compare <a href={formatHref({ screen: 'run', id: run.id })}>your changes</a>,
      save them as an analysis.
    </p>
  {/if}
</section>

<style>
  section.stack {
    gap: var(--space-1);
    padding: 10px var(--space-3);
    border: 1px solid var(--border);
    border-top: 3px solid var(--colour);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .notice a {
    color: inherit;
    text-decoration: underline;
  }
  h2 {
    font-size: var(--text-large);
  }
  .sentence {
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
