<!-- Acceptors in columns, or stacked if any is large. The path of `word` is highlighted in all of them. -->
<script lang="ts">
  import type { Acceptor } from '../../../src-main/automata/acceptor.ts';
  import AutomatonFigure from './AutomatonFigure.svelte';

  let {
    automata,
    word = $bindable(''),
  }: { automata: readonly { title: string; acceptor: Acceptor }[]; word?: string } = $props();

  const MIN_LARGE_STATE_COUNT = 12;
</script>

<div
  class="columns"
  style:--column={automata.some(({ acceptor }) => acceptor.size >= MIN_LARGE_STATE_COUNT) ? '800px' : '480px'}
>
  {#each automata as { title, acceptor } (title)}<AutomatonFigure
      {title}
      {acceptor}
      heightRange={[240, 460]}
      bind:word
    />{/each}
</div>
