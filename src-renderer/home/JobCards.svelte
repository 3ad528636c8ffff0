<!-- The three common jobs. Each starts from the user's own data or from a sample. -->
<script lang="ts">
  import ChartScatter from '@lucide/svelte/icons/chart-scatter';
  import Network from '@lucide/svelte/icons/network';
  import Shapes from '@lucide/svelte/icons/shapes';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import { formatHref } from '../routes.ts';
  import { resolvePredictionSample, resolveRankingSample, resolveTypologySample } from './sample-routes.ts';

  const JOBS = [
    {
      Icon: Network,
      title: 'Draw a Hasse diagram',
      text: 'Find the rankings that an OTSoft file entails, and copy the diagram into LaTeX.',
      startLabel: 'Import tableaux',
      startRoute: { screen: 'import' },
      resolveSampleRoute: resolveRankingSample,
    },
    {
      Icon: Shapes,
      title: 'Find what is overgenerated',
      text: 'List the unattested languages of a constraint set, and see whether they survive learning.',
      startLabel: 'New typology',
      startRoute: { screen: 'factorial', id: 'new' },
      resolveSampleRoute: resolveTypologySample,
    },
    {
      Icon: ChartScatter,
      title: 'Predict a wug test',
      text: 'Fit MaxEnt weights to a corpus, and test their predictions on new words.',
      startLabel: 'Import a corpus',
      startRoute: { screen: 'import' },
      resolveSampleRoute: resolvePredictionSample,
    },
  ] as const;
</script>

<div class="columns">
  {#each JOBS as { Icon, title, text, startLabel, startRoute, resolveSampleRoute } (title)}
    {const action = new NavigatingAction()}
    <section aria-label={title}>
      <h2 class="row"><Icon />{title}</h2>
      <p class="muted">{text}</p>
      <div class="row wrap">
        <a class="button" href={formatHref(startRoute)}>{startLabel}</a>
        <button
          class="quiet"
          aria-label="Try a sample: {title}"
          disabled={action.isPending}
          onclick={() => action.runAction(resolveSampleRoute, 'The sample is ready.')}
        >
          Try a sample
        </button>
      </div>
    </section>
  {/each}
</div>

<style>
  .columns {
    --column: 230px;
  }
  section {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: var(--space-2);
    padding: var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  h2 :global(svg) {
    color: var(--accent);
  }
  section div {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
