<!-- Opens the Experiment or Iterated learning form on some of a typology's languages, with its constraints. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import GitFork from '@lucide/svelte/icons/git-fork';
  import { formatSelectionReference } from '../../src-main/languages/typology.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { createExperimentDraft, type ExperimentDraft } from '../experiment/experiment-draft.ts';
  import { experimentFormState } from '../experiment/form-state.svelte.ts';
  import { openChainForm } from '../iterated/open-chain-form.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import type { TypologyOverview } from './language-query.ts';

  interface Props {
    typology: TypologyOverview;
    question: string;
    /** What one selected language is called in the title of an experiment, such as "unattested language". */
    noun: string;
    totalCount: number;
    /** Returns the numbers of the first `limit` selected languages, in ascending order. */
    listNumbers: (limit: number) => Promise<number[]> | number[];
  }
  let { typology, question, noun, totalCount, listNumbers }: Props = $props();

  const LIMITS = [10, 100, 1000, 5000];
  /** The form proposes about this many chains in all, so that a first study ends soon. */
  const PROPOSED_CHAIN_COUNT = 200;
  const PROPOSED_GENERATION_COUNT = 20;

  const limitDraft = getDraft('factorial/study-limit', () => LIMITS[0]);
  const countOptions = $derived([...new Set(LIMITS.map((limit) => Math.min(limit, totalCount)))]);
  const selectedCount = $derived(countOptions.find((count) => count >= limitDraft.value) ?? totalCount);

  async function buildDraft(): Promise<ExperimentDraft> {
    const numbers = await listNumbers(selectedCount);
    const countText = `${numbers.length < totalCount ? 'The first ' : ''}${formatCount(numbers.length, noun)}`;
    return createExperimentDraft({
      languages: [formatSelectionReference(typology.id, numbers)],
      constraints: typology.trainingConstraintSet,
      without: typology.allConstraints.filter((name) => !typology.constraints.includes(name)),
      title: `${countText} of ${typology.title}`,
    });
  }

  async function openExperiment(): Promise<void> {
    experimentFormState.draft = await buildDraft();
    navigateToRoute({ screen: 'experiment' });
  }

  async function openChains(): Promise<void> {
    openChainForm({
      ...(await buildDraft()),
      runs: String(Math.ceil(PROPOSED_CHAIN_COUNT / selectedCount)),
      generations: String(PROPOSED_GENERATION_COUNT),
    });
  }
</script>

{#if totalCount > 0}
  <div class="row wrap" role="group" aria-label={question}>
    <span class="muted">{question}</span>
    <select aria-label="Languages to study" bind:value={() => selectedCount, (count) => (limitDraft.value = count)}>
      {#each countOptions as count (count)}
        <option value={count}>{count < totalCount ? 'The first' : 'All'} {formatInteger(count)}</option>
      {/each}
    </select>
    <button onclick={() => runWithErrorToast(openExperiment)}><FlaskConical />Run learners</button>
    <button onclick={() => runWithErrorToast(openChains)}><GitFork />Iterated learning</button>
  </div>
{/if}
