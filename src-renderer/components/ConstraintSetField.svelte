<!-- A menu of the constraint sets. It also lists `value`, which may name an archived version. -->
<script lang="ts">
  import { callOperation } from '../api.ts';
  import { createQuery } from './query.svelte.ts';
  import ValidatedField from './ValidatedField.svelte';

  interface Props {
    value: string;
    error: unknown;
    width: number;
    /** Whether to offer the value '', which is labeled "Default". */
    isOptional?: boolean;
  }
  let { value = $bindable(), error, width, isOptional = false }: Props = $props();

  const setsQuery = createQuery(() => callOperation('listConstraintSets', {}));
  const names = $derived([...(isOptional ? [''] : []), ...(setsQuery.value ?? []).map(({ name }) => name), value]);
</script>

<ValidatedField label="Constraints" setting="constraints" {width} {error}>
  {#snippet children(attributes)}
    <select {...attributes} bind:value>
      {#each new Set(names) as name (name)}<option value={name}>{name || 'Default'}</option>{/each}
    </select>
  {/snippet}
</ValidatedField>
