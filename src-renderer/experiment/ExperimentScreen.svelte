<script lang="ts">
  import ExperimentForm from './ExperimentForm.svelte';
  import ExperimentReport from './ExperimentReport.svelte';

  /**
   * With `id`, shows that experiment's report. Otherwise shows the form, with `language` preselected if it is given.
   */
  let { id, language }: { id?: string; language?: string } = $props();
</script>

{#if id}<ExperimentReport {id} />{:else}<ExperimentForm {language} />{/if}
