<script lang="ts">
  import type { BlockCell } from '../../src-main/presentation/blocks.ts';
  import { formatHref, type Route } from '../routes.ts';

  let { cell }: { cell: BlockCell } = $props();
</script>

{#if cell.link}<a href={formatHref(cell.link as Route)}>{cell.text}</a>{:else}{cell.text}{/if}
