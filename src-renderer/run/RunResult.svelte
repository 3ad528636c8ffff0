<script lang="ts">
  import { getRunLabel, type LabeledRunFields } from '../../src-main/presentation/run-label.ts';
  import ResultIndicator from '../components/ResultIndicator.svelte';

  let { run }: { run: LabeledRunFields } = $props();

  const { success, text } = $derived(getRunLabel(run));
</script>

<ResultIndicator {success} label={text} />
