<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import X from '@lucide/svelte/icons/x';

  interface Props {
    /** Null if the result is undecided. */
    success: boolean | null;
    label?: string;
    /** Shows only the icon. The label remains available to screen readers. */
    compact?: boolean;
  }
  let { success, label, compact = false }: Props = $props();

  const [Icon, statusClass, defaultLabel] = $derived(
    success === null
      ? [Minus, 'muted', 'Undecided']
      : success
        ? [Check, 'success', 'Learned']
        : [X, 'failure', 'Failed'],
  );
</script>

<span class="mark {statusClass}" title={compact ? (label ?? defaultLabel) : undefined}>
  <Icon /><span class={{ 'visually-hidden': compact }}>{label ?? defaultLabel}</span>
</span>

<style>
  .mark {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    font-family: var(--font);
    font-weight: 500;
    vertical-align: top;
    white-space: nowrap;
  }
  .mark :global(svg) {
    height: 1lh;
    stroke-width: 2.4;
  }
  .success {
    color: var(--success);
  }
  .failure {
    color: var(--failure);
  }
</style>
