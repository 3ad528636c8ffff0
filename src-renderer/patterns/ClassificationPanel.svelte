<!-- The position in the subregular hierarchy of the language that the reference `language` names, with the evidence. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { CLASS_KEYS, type ClassKey } from '../../src-main/analysis/subregular/classes.ts';
  import { buildEvidenceBlocks } from '../../src-main/presentation/format-class-evidence.ts';
  import {
    formatClassificationScope,
    formatClassTitle,
    formatFullClassAnswer,
    summarizeClasses,
  } from '../../src-main/presentation/format-classes.ts';
  import { callOperation } from '../api.ts';
  import Blocks from '../components/Blocks.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import ClassHierarchy from './ClassHierarchy.svelte';

  let { language }: { language: string } = $props();

  const TITLE = 'Subregular classes';

  const reference = $derived(language);
  const query = createQuery(() =>
    callOperation('getLanguageClassification', { language: reference }, getAbortSignal()),
  );
  // A query keeps its previous value while it loads, and that value describes another language.
  const classification = $derived(query.isLoading ? undefined : query.value);
  const openClasses = $derived(getScreenDraft<Partial<Record<ClassKey, boolean>>>('classes', {}));
</script>

{#if classification?.status === 'classified'}
  {const { summary, verdicts, acceptor } = $derived(classification)}
  <Figure title={TITLE} name="{language} classes" note="Higher classes include lower ones">
    <div class="layout">
      <div class="overview stack tight">
        <ClassHierarchy {classification} />
        <p class="muted small" data-unsaved>{formatClassificationScope(classification)}</p>
      </div>
      <div class="answers" data-unsaved>
        <p><strong>{summarizeClasses(summary)}</strong></p>
        {#each acceptor.kind === 'minimal' ? CLASS_KEYS : [] as classKey (classKey)}
          <details
            bind:open={() => openClasses.value[classKey] ?? false, (isOpen) => (openClasses.value[classKey] = isOpen)}
          >
            <summary>{formatClassTitle(classKey)}: {formatFullClassAnswer(summary, classKey)}</summary>
            {#if openClasses.value[classKey]}
              <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
              <div class="evidence stack tight" tabindex="0">
                <Blocks blocks={buildEvidenceBlocks(classKey, verdicts)} />
              </div>
            {/if}
          </details>
        {/each}
      </div>
    </div>
  </Figure>
{:else}
  <Panel title={TITLE}>
    {#if classification}
      <p class="muted">{formatClassificationScope(classification)}</p>
    {:else if query.isLoading}
      <p class="muted" aria-busy="true">Classifying…</p>
    {:else}
      <ErrorMessage error={query.error} onRetry={query.reload} />
    {/if}
  </Panel>
{/if}

<style>
  .layout {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
  }
  .overview {
    flex: 0 1 476px;
  }
  .answers {
    flex: 1 1 380px;
    min-width: 0;
  }
  .answers > p {
    padding-bottom: var(--space-2);
  }
  details {
    border-top: 1px solid var(--border);
  }
  summary {
    padding: var(--space-2) 0;
    color: var(--text);
    font-weight: 500;
    cursor: pointer;
  }
  .evidence {
    max-height: 420px;
    margin-bottom: var(--space-2);
    overflow: auto;
  }
</style>
