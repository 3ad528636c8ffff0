<!-- A panel with a tile for each word shape of one length. -->
<script lang="ts">
  import type { Stress } from '../../src-main/prosody/syllable.ts';
  import { parseShape } from '../../src-main/prosody/word.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import Panel from '../components/Panel.svelte';
  import { gridDraft } from './grid-draft.svelte.ts';
  import { fillBlankShapes } from './stress-grid.ts';
  import { moveFocus } from './move-focus.ts';
  import ShapeTile from './ShapeTile.svelte';

  let {
    title,
    shapes,
    selectedStress,
    showsCounts,
  }: { title: string; shapes: readonly string[]; selectedStress: Stress; showsCounts: boolean } = $props();

  const PAGE_SIZE = 64;
  let visibleCount = $state(PAGE_SIZE);

  const { grid } = $derived(gridDraft.currentVersion);
  const observedPatterns = $derived(
    shapes.flatMap((shape) => grid.get(shape)?.find(({ frequency }) => frequency > 0) ?? []),
  );
  const syllableCount = $derived(parseShape(shapes[0]).length);
</script>

<Panel {title} note="{formatInteger(observedPatterns.length)} of {formatInteger(shapes.length)} with stress">
  {#snippet actions()}
    {#if observedPatterns.length < shapes.length}<button
        class="quiet small"
        title="Give the first form's stresses to each shape here that has none"
        disabled={observedPatterns.length === 0}
        onclick={() => gridDraft.updateGrid(fillBlankShapes(grid, shapes.map(parseShape), observedPatterns[0].form))}
      >
        Fill the rest alike
      </button>{/if}
  {/snippet}
  <!-- svelte-ignore a11y_no_static_element_interactions (the keys come from the syllables inside) -->
  <div
    class="tiles"
    style:--tile="{Math.max(170, 28 * syllableCount + (showsCounts ? 86 : 32))}px"
    onkeydown={moveFocus}
  >
    {#each shapes.slice(0, visibleCount) as name (name)}<ShapeTile {name} {selectedStress} {showsCounts} />{/each}
  </div>
  {#if shapes.length > visibleCount}
    <button class="more quiet small" data-repeatable onclick={() => (visibleCount += PAGE_SIZE)}>
      Show more ({formatInteger(shapes.length - visibleCount)} left)
    </button>
  {/if}
</Panel>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--tile), 1fr));
    gap: var(--space-2) var(--space-1);
  }
  .more {
    margin-top: var(--space-2);
  }
</style>
