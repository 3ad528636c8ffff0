<!-- Runs the paper's learner on language 52, finds the nearest run that succeeds, and shows the two side by side. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import { callOperation } from '../api.ts';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import type { Route } from '../routes.ts';

  const REQUEST = { languages: ['ts:52'], seed: 1, title: 'Language 52 from equal weights' };

  const action = new NavigatingAction();

  async function resolveExampleRoute(): Promise<Route> {
    const { id } = await callOperation('findOrCreateRun', REQUEST);
    return { screen: 'compare', a: id, b: 'nearest' };
  }
</script>

<button
  class="primary"
  disabled={action.isPending}
  onclick={() => action.runAction(resolveExampleRoute, 'The example is ready.')}
>
  <Columns />{action.isPending ? 'Learning language 52…' : 'See a failure beside a success'}
</button>
