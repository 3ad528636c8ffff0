<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sentence from '../components/grammar/Sentence.svelte';

  interface Props {
    sentence: string;
    /** While true, the summary does not shrink, so that the editor's controls below it rarely move. */
    isEditing?: boolean;
    children?: Snippet;
  }
  let { sentence, isEditing = false, children }: Props = $props();

  let section: HTMLElement;
  /** The height at the last `pointerdown`. */
  let pinnedHeight = $state<string>();
  let isPointerDown = $state(false);

  function pinHeight(): void {
    pinnedHeight = `${section.offsetHeight}px`;
    isPointerDown = true;
  }
</script>

<svelte:window
  onpointerdown={pinHeight}
  onpointerup={() => (isPointerDown = false)}
  onpointercancel={() => (isPointerDown = false)}
/>

<!-- The height is fixed during a drag, so that the slider does not move away from the pointer. -->
<section
  aria-label="Summary"
  style:height={isEditing && isPointerDown ? pinnedHeight : undefined}
  style:min-height={isEditing ? pinnedHeight : undefined}
  bind:this={section}
>
  <p class="sentence">
    <Sentence text={sentence} />
  </p>
  {#if children}<div class="muted">{@render children()}</div>{/if}
</section>

<style>
  section {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .sentence {
    font-size: var(--text-large);
  }
</style>
