<!-- A run's archived metadata, next to the user's notes on it. -->
<script lang="ts">
  import type { Run } from '../../src-main/archive/runs.ts';
  import { formatLanguageReference, formatVersionReference } from '../../src-main/languages/version-reference.ts';
  import { formatFlagName, formatSetting } from '../../src-main/learners/setting-fields.ts';
  import Panel from '../components/Panel.svelte';
  import { formatHref } from '../routes.ts';
  import { formatDuration } from '../runs/format-time.ts';
  import { getLanguageHref } from './language-link.ts';
  import Notes from './Notes.svelte';

  let { run }: { run: Run } = $props();

  /** A condition with at least this many runs links to its own optima instead of those of the whole language. */
  const MIN_GROUPED_RUN_COUNT = 10;

  const { language, learner, experiment, experimentTitle, createdAt, constraintSet, runs, ...condition } = $derived(
    run.condition,
  );
  const languageReference = $derived(formatLanguageReference(run.condition));
  const { frequencyTable, ...overrides } = $derived(condition.changes);
  const settings = $derived(
    Object.entries({
      ...overrides,
      frequenciesFrom: frequencyTable ? formatVersionReference(frequencyTable.name, frequencyTable.hash) : '',
      ...condition.settings,
    }).filter(([, value]) => formatSetting(value) !== ''),
  );
  const hasOwnOptima = $derived(runs >= MIN_GROUPED_RUN_COUNT && overrides.tokens === undefined);
  const date = $derived(new Date(createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }));
</script>

<div class="columns">
  <Panel title="Record">
    <dl class="facts">
      <dt>Run</dt>
      <dd>
        <span class="code">{run.id}</span>, seed {run.seed}, {formatDuration(run.milliseconds)}, Ictus {run.version}
      </dd>
      <dt>Experiment</dt>
      <dd>
        <a href={formatHref({ screen: 'experiment', id: experiment })}>{experimentTitle}</a>, {date}, run {run.number +
          1} of {runs}
      </dd>
      <dt>Language</dt>
      <dd>
        <a href={getLanguageHref(run)}>{language}</a>
        (<a href={formatHref({ screen: 'runs', language: languageReference })}>its runs</a>{#if constraintSet !== null}, <a
            href={formatHref({
              screen: 'optima',
              language: languageReference,
              condition: hasOwnOptima ? condition.key : undefined,
            })}
          >
            its optima
          </a>{/if}){constraintSet === null ? '' : `, with the constraints ${constraintSet}`}
      </dd>
      <dt>Learner</dt>
      <dd class="row wrap">
        {learner}
        {#each settings as [key, value] (key)}<span class="setting code">
            {formatFlagName(key).slice(2)}
            {formatSetting(value)}
          </span>{/each}
      </dd>
    </dl>
  </Panel>
  <Notes {run} />
</div>

<style>
  a {
    text-decoration: underline;
    text-underline-offset: 2px;
  }
  dd.row {
    gap: var(--space-1);
  }
  .setting {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--surface-hover);
  }
</style>
