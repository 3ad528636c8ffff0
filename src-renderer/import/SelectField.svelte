<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    hint?: string;
    options: Readonly<Record<Value, string>>;
    /** The label of the option that sets `value` to undefined. */
    automaticLabel?: string;
    value: Value | undefined;
  }
  let { label, hint, options, automaticLabel, value = $bindable() }: Props = $props();
</script>

<label class="setting" title={hint}>
  <span>{label}</span>
  <select
    aria-label={label}
    bind:value={() => value ?? '', (selectedValue) => (value = selectedValue === '' ? undefined : selectedValue)}
  >
    {#if automaticLabel}<option value="">{automaticLabel}</option>{/if}
    {#each Object.entries<string>(options) as [key, optionLabel] (key)}<option value={key}>{optionLabel}</option>{/each}
  </select>
</label>
