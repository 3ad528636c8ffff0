<script lang="ts">
  import Panel from '../components/Panel.svelte';
  import { samplingSettings, type ExperimentDraft } from './experiment-draft.ts';
  import SettingsForm from './SettingsForm.svelte';

  let { draft = $bindable(), error }: { draft: ExperimentDraft; error: unknown } = $props();
</script>

<Panel title="Sample and verification" note="A number can be swept: 100; 1000; 10000">
  <SettingsForm schema={samplingSettings} bind:fieldValues={draft.samplingValues} {error} />
</Panel>
