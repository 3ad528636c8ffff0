<!-- A segmented control with a caption above it, for use in a row of form fields. -->
<script lang="ts" generics="Value">
  import SegmentedControl from '../components/SegmentedControl.svelte';

  interface Props {
    label: string;
    options: readonly { readonly value: Value; readonly label: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
</script>

<div>
  <span class="muted small" aria-hidden="true">{label}</span>
  <SegmentedControl {label} {options} bind:value />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    font-weight: 500;
  }
</style>
