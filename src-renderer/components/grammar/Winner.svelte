<!-- An input's winning candidate, with an asterisk if its overt form is not an observed form. -->
<script lang="ts">
  import type { InputEvaluation } from '../../../src-main/analysis/tableau.ts';
  import { formatInteger } from '../../../src-main/text/format-text.ts';
  import Word from './Word.svelte';

  let { evaluation, referenceParse }: { evaluation: InputEvaluation; referenceParse?: string } = $props();

  const { winner, observed, optimalCandidateCount, tie } = $derived(evaluation);
  const isWrong = $derived(observed.length > 0 && observed.every(({ form }) => form !== winner.form));
  const tiedCandidate = $derived(tie && (tie.observed.form === winner.form ? tie.rival : tie.observed));
</script>

<span>
  <Word text={winner.parse} {referenceParse} {isWrong} />
  {#if tiedCandidate}
    <span class="tie muted small">
      ties with <Word text={tiedCandidate.parse} />{optimalCandidateCount > 2
        ? ` and ${formatInteger(optimalCandidateCount - 2)} more`
        : ''}
    </span>
  {:else if optimalCandidateCount > 1}<span class="muted small">{formatInteger(optimalCandidateCount)} tie</span>{/if}
</span>

<style>
  span {
    white-space: nowrap;
  }
  .tie {
    display: block;
  }
</style>
