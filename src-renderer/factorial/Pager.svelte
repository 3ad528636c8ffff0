<!-- Selects one page of a list of `totalCount` rows. `pageIndex` is zero-based. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { formatInteger } from '../../src-main/text/format-text.ts';

  interface Props {
    pageIndex: number;
    pageSize: number;
    totalCount: number;
  }
  let { pageIndex = $bindable(), pageSize, totalCount }: Props = $props();

  const pageCount = $derived(Math.ceil(totalCount / pageSize));

  function selectPage({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (Number.isInteger(input.valueAsNumber)) pageIndex = Math.min(Math.max(input.valueAsNumber, 1), pageCount) - 1;
    input.valueAsNumber = pageIndex + 1;
  }
</script>

{#if pageCount > 1}
  <div class="pager row small" role="group" aria-label="Pages">
    <button
      class="quiet small icon"
      aria-label="Previous page"
      data-repeatable
      disabled={pageIndex === 0}
      onclick={() => pageIndex--}
    >
      <ChevronLeft />
    </button>
    <input class="number" type="number" aria-label="Page" value={pageIndex + 1} onchange={selectPage} />
    <span class="muted">of {formatInteger(pageCount)}</span>
    <button
      class="quiet small icon"
      aria-label="Next page"
      data-repeatable
      disabled={pageIndex >= pageCount - 1}
      onclick={() => pageIndex++}
    >
      <ChevronRight />
    </button>
  </div>
{/if}

<style>
  .pager {
    --control-height: 24px;
    gap: var(--space-1);
    white-space: nowrap;
  }
  input {
    width: 52px;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
