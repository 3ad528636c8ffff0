<script lang="ts">
  import { describeUnnecessary, getNames } from '../../src-main/studies/ranking/format.ts';
  import type { FootingAnalysis, RankingAnalysis } from '../../src-main/studies/ranking/model/analysis.ts';
  import { DEMOTION_ALGORITHMS, type DemotionAlgorithm } from '../../src-main/studies/ranking/model/settings.ts';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import RankingText from '../components/grammar/RankingText.svelte';
  import Panel from '../components/Panel.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';

  interface Props {
    analysis: RankingAnalysis;
    footing: FootingAnalysis;
    algorithm: DemotionAlgorithm;
    /** Undefined while the constraints are classified by name. */
    faithfulness?: string[];
  }
  let { analysis, footing, algorithm = $bindable(), faithfulness = $bindable() }: Props = $props();

  const OPTIONS = DEMOTION_ALGORITHMS.map((value) => ({ value, label: value.toUpperCase() }));
  const selectedNames = $derived(faithfulness ?? getNames(analysis, analysis.faithfulness));

  function toggleFaithfulness(name: string): void {
    faithfulness = selectedNames.includes(name)
      ? selectedNames.filter((other) => other !== name)
      : [...selectedNames, name];
  }
</script>

<Panel title="Strata" note="One solution by {analysis.algorithm.toUpperCase()}, not an argument">
  {#snippet actions()}<SegmentedControl label="Algorithm" options={OPTIONS} bind:value={algorithm} />{/snippet}
  <div class="stack tight">
    <RankingText constraints={analysis.constraints} strata={footing.strata} />
    {#if algorithm !== 'rcd'}
      <div class="row wrap" role="group" aria-label="Faithfulness constraints">
        <span class="muted">Faithfulness:</span>
        {#each analysis.constraints as name (name)}
          <label class="row">
            <input type="checkbox" checked={selectedNames.includes(name)} onchange={() => toggleFaithfulness(name)} />
            <ConstraintName {name} />
          </label>
        {/each}
      </div>
    {/if}
    <p class="muted">{describeUnnecessary(analysis, footing)}</p>
  </div>
</Panel>
