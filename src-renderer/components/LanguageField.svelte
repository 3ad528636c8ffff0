<!-- A language reference, with the known languages as suggestions. -->
<script lang="ts">
  import { callOperation } from '../api.ts';
  import { createQuery } from './query.svelte.ts';
  import ValidatedField from './ValidatedField.svelte';

  let { value = $bindable(), error, width }: { value: string; error: unknown; width: number } = $props();

  const datalistId = $props.id();
  const languagesQuery = createQuery(() => callOperation('listLanguages', {}));
</script>

<ValidatedField label="Language" setting="language" {width} {error}>
  {#snippet children(attributes)}
    <input {...attributes} list={datalistId} autocomplete="off" spellcheck="false" required bind:value />
  {/snippet}
</ValidatedField>
<datalist id={datalistId}>
  {#each languagesQuery.value ?? [] as { name, title } (name)}<option value={name}>{title}</option>{/each}
</datalist>
