<!-- Displays `error` if it concerns `setting`, for controls that are not in a `ValidatedField`. -->
<script lang="ts">
  import ErrorMessage from './ErrorMessage.svelte';
  import { isSettingError } from './ValidatedField.svelte';

  let { error, setting }: { error: unknown; setting: string } = $props();
</script>

{#if isSettingError(error, [setting])}<ErrorMessage {error} />{/if}
