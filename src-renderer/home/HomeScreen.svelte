<script lang="ts">
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Word from '../components/grammar/Word.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import RecentExperiments from '../experiment/RecentExperiments.svelte';
  import { formatHref } from '../routes.ts';
  import ExampleButton from './ExampleButton.svelte';
  import JobCards from './JobCards.svelte';

  const archiveQuery = createQuery(() => callOperation('getArchiveSummary', {}));
</script>

<Page title="Welcome" subtitle="Which stress patterns can be learned, and why does a learner fail?">
  <div class="home stack">
    <section class="example">
      <div class="stack">
        <h2>One word, two analyses</h2>
        <p class="prose muted">
          A learner hears stress, but not feet. On Tesar &amp; Smolensky’s language 52, Pater &amp; Prickett’s MaxEnt
          learner settles on trochees and fails. From another start it finds iambs and succeeds.
        </p>
        <div><ExampleButton /></div>
      </div>
      <figure aria-label="One overt form and its two parses">
        <div class="heard"><span class="muted small">Heard</span><Word text="[L L1 L]" /></div>
        <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
          <path d="M25 20 50 0 75 20" />
        </svg>
        <div><Word text="[L (L1 L)]" /><span class="muted small">Trochee</span></div>
        <div><Word text="[(L L1) L]" /><span class="muted small">Iamb</span></div>
      </figure>
    </section>
    <JobCards />
    <p class="links row wrap">
      <a href={formatHref({ screen: 'languages' })}>Browse languages</a>
      <a href={formatHref({ screen: 'experiment' })}>Run an experiment</a>
      <a href={formatHref({ screen: 'papers' })}>Check a paper</a>
    </p>
    <RecentExperiments isDetailed />
    {#if archiveQuery.value}
      <p class="archive muted small">
        Every run is kept in <code>{archiveQuery.value.path}</code>, which holds
        <a href={formatHref({ screen: 'runs' })}>{formatCount(archiveQuery.value.runs, 'run')}</a>.
      </p>
    {:else if archiveQuery.error !== undefined}
      <ErrorMessage error={archiveQuery.error} onRetry={archiveQuery.reload} />
    {/if}
  </div>
</Page>

<style>
  .home {
    width: min(100%, 980px);
    margin: 4vh auto 0;
  }
  .example {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(320px, 42%);
    align-items: center;
    gap: min(48px, 3vw);
    padding: 36px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  h2 {
    font-size: 24px;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }
  .prose {
    font-size: 14px;
  }
  .example :global(button) {
    --control-height: 34px;
    padding: 0 var(--space-4);
  }
  figure {
    display: grid;
    grid-template-columns: 1fr 1fr;
    row-gap: var(--space-1);
  }
  figure div {
    display: grid;
    justify-items: center;
  }
  figure :global(.form) {
    font-size: 24px;
  }
  .heard,
  svg {
    grid-column: span 2;
  }
  svg {
    width: 100%;
    height: 36px;
  }
  path {
    fill: none;
    stroke: var(--border-strong);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .links {
    gap: var(--space-1) var(--space-5);
  }
  .archive {
    overflow-wrap: anywhere;
  }
</style>
