<!-- The legend of analyses. It is rendered inside a figure, so that it is included in the saved image. -->
<script lang="ts">
  import { formatAnalysisResult } from '../../src-main/studies/optima/format.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { getAnalysisColor, SYMBOL_GLYPHS, DISTINCT_STYLE_COUNT } from './analysis-styles.ts';

  let { map }: { map: OptimaMap } = $props();
</script>

<div class="row wrap small muted">
  {#each map.analyses.slice(0, DISTINCT_STYLE_COUNT + 1) as analysis, analysisIndex (analysis.label)}
    <span>
      <span aria-hidden="true" style:color={getAnalysisColor(analysisIndex)}>
        {SYMBOL_GLYPHS.at(analysisIndex) ?? SYMBOL_GLYPHS[0]}
      </span>
      {analysisIndex < DISTINCT_STYLE_COUNT
        ? `${analysis.label}: ${formatAnalysisResult(analysis).toLowerCase()}`
        : 'the rest'}
    </span>
  {/each}
</div>

<style>
  div {
    margin-top: var(--space-2);
    justify-content: center;
    gap: 0 var(--space-4);
  }
</style>
