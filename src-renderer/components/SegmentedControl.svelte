<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { readonly value: Value; readonly label: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const groupName = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.label)}
    <label>
      <input type="radio" name={groupName} checked={option.value === value} onchange={() => (value = option.value)} />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    height: var(--control-height);
    padding: 2px;
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    padding: 0 10px;
    border-radius: 4px;
    color: var(--text-muted);
    font-weight: 500;
    white-space: nowrap;
  }
  label:has(:checked) {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--border-strong);
    color: var(--text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
