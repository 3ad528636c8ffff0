<script lang="ts">
  import { buildForbiddenBlocks, describeThreshold } from '../../src-main/presentation/format-automaton.ts';
  import { summarizeAcceptor } from '../../src-main/presentation/format-run.ts';
  import { formatAcceptorWord } from '../../src-main/languages/sample.ts';
  import { buildRunAutomatonSample } from '../../src-main/languages/sampling/run-sample.ts';
  import type { AcceptorOutcome } from '../../src-main/learners/automata/outcome.ts';
  import type { OperationOutput } from '../api.ts';
  import MergeStepper from '../components/automaton/MergeStepper.svelte';
  import Blocks from '../components/Blocks.svelte';
  import Panel from '../components/Panel.svelte';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import Tabs from '../components/Tabs.svelte';
  import ClassificationPanel from '../patterns/ClassificationPanel.svelte';
  import TargetComparison from './TargetComparison.svelte';
  import OutcomeSummary from './OutcomeSummary.svelte';

  let { detail, outcome }: { detail: OperationOutput<'getRun'>; outcome: AcceptorOutcome } = $props();

  const tabs = $derived([
    { value: 'result', label: 'What it learned' },
    { value: 'merges', label: outcome.merges.length > 0 ? 'Merge by merge' : 'Step by step' },
  ]);

  const sample = $derived(buildRunAutomatonSample(detail.language, detail.setup));
  const summary = $derived([summarizeAcceptor(outcome), describeThreshold(outcome)].join(' ').trim());
  const forbiddenBlocks = $derived(buildForbiddenBlocks(outcome));
  const tab = getScreenDraft('tab', 'result');
  const word = $derived(getScreenDraft('word', outcome.witness ? formatAcceptorWord(outcome.witness) : ''));
</script>

<OutcomeSummary sentence={summary}>{detail.language.description}</OutcomeSummary>
<Tabs label="View" {tabs} bind:value={tab.value}>
  {#if tab.value === 'result'}
    <TargetComparison {outcome} {sample} bind:word={word.value} />
    {#if forbiddenBlocks.length > 0}
      <Panel title="What it forbids" maxHeight={420}>
        <div class="stack tight"><Blocks blocks={forbiddenBlocks} /></div>
      </Panel>
    {/if}
    <ClassificationPanel language="grammar:{detail.run.id}" />
  {:else}
    <MergeStepper
      method={outcome.method}
      {sample}
      maxSampleLength={outcome.shownSyllables}
      threshold={outcome.threshold}
      bind:word={word.value}
    />
  {/if}
</Tabs>
