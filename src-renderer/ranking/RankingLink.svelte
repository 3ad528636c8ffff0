<script lang="ts">
  import { formatHref } from '../routes.ts';

  let { runId }: { runId: string } = $props();
</script>

<p class="small">
  <a href={formatHref({ screen: 'ranking', language: `run:${runId}` })}>Rankings that the words entail</a>
</p>
