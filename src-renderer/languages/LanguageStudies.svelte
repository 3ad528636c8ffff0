<!-- Opens each study that applies to a language. -->
<script lang="ts">
  import ChartScatter from '@lucide/svelte/icons/chart-scatter';
  import GitFork from '@lucide/svelte/icons/git-fork';
  import Mountain from '@lucide/svelte/icons/mountain';
  import Network from '@lucide/svelte/icons/network';
  import Shapes from '@lucide/svelte/icons/shapes';
  import type { Language } from '../../src-main/languages/language.ts';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import { editRequestCopy } from '../factorial/factorial-draft.ts';
  import { openChainForm } from '../iterated/open-chain-form.ts';
  import { formatHref } from '../routes.ts';
  import { findOrCreateFit } from '../run/default-fit.ts';

  let { language, reference, isImported }: { language: Language; reference: string; isImported: boolean } = $props();

  /** No ranking yields several observed forms for one input. */
  const hasVariableTableau = $derived(
    language.tableaux?.tableaux.some(({ outputs }) => outputs.filter(({ frequency }) => frequency > 0).length > 1),
  );
  const fitAction = new NavigatingAction();

  const openFit = (): Promise<void> =>
    fitAction.runAction(async () => ({ screen: 'run', id: await findOrCreateFit(reference) }), 'The fit is ready.');
</script>

<div class="row wrap" role="group" aria-label="Studies of this language">
  {#if !hasVariableTableau}
    <a class="button" href={formatHref({ screen: 'ranking', language: reference })}><Network />Hasse diagram</a>
  {/if}
  {#if isImported}
    <button
      title="To set a prior or another learner, use Run learners"
      disabled={fitAction.isPending}
      onclick={openFit}
    >
      <ChartScatter />{fitAction.isPending ? 'Fitting…' : 'Fit MaxEnt without a prior'}
    </button>
  {/if}
  {#if language.tableaux}
    <button onclick={() => editRequestCopy({ language: reference })}><Shapes />Factorial typology</button>
  {/if}
  <a class="button" href={formatHref({ screen: 'optima', language: reference })}><Mountain />Optima</a>
  <button onclick={() => openChainForm({ languages: [reference] })}><GitFork />Iterated learning</button>
</div>
