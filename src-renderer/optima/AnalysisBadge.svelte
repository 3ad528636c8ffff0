<!-- The label of an analysis, with a border in its color. -->
<script lang="ts">
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { getAnalysisColor } from './analysis-styles.ts';

  let { map, analysisIndex }: { map: OptimaMap; analysisIndex: number } = $props();
</script>

<span class="letter" style:border-color={getAnalysisColor(analysisIndex)}>{map.analyses[analysisIndex].label}</span>

<style>
  .letter {
    display: inline-block;
    flex: none;
    min-width: 21px;
    padding: 0 3px;
    border: 2px solid;
    border-radius: 11px;
    font-size: 11px;
    font-weight: 600;
    line-height: 17px;
    text-align: center;
  }
</style>
