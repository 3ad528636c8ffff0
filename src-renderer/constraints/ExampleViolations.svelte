<!--
  Shows the selected constraint's violation count for each example candidate, updated as its definition is edited.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { parseCandidate } from '../../src-main/grammar/constraints/parse-candidate.ts';
  import { ViolationCounter } from '../../src-main/grammar/constraints/violation-counter.ts';
  import { formatParse } from '../../src-main/prosody/parse.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Word from '../components/grammar/Word.svelte';
  import Panel from '../components/Panel.svelte';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import { constraintScreenState } from './screen-state.svelte.ts';

  let { draft }: { draft: ConstraintSetDraft } = $props();
  let error = $state.raw<unknown>();

  const MAX_ASTERISK_COUNT = 6;

  const selectedRow = $derived(draft.edits.rows.at(draft.edits.selectedIndex));
  const violationCounter = $derived(
    selectedRow && !draft.getRowErrors(draft.edits.selectedIndex).definition
      ? new ViolationCounter([selectedRow])
      : undefined,
  );
  const examples = $derived(constraintScreenState.value.examples[draft.edits.candidates]);

  function addExample(event: SubmitEvent): void {
    event.preventDefault();
    try {
      parseCandidate(constraintScreenState.value.candidateText, draft.edits.candidates);
      examples.push(constraintScreenState.value.candidateText);
      constraintScreenState.value.candidateText = '';
    } catch (parseError) {
      error = parseError;
    }
  }
</script>

<Panel title="Violations" flush>
  <table class="data" aria-label="Violations of the selected constraint">
    <thead>
      <tr>
        <th scope="col">Candidate</th>
        <th scope="col" class="number" colspan="2">
          <span class="constraint truncate">{selectedRow?.name || '–'}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each examples as example, index (index)}
        {const parse = $derived(parseCandidate(example, draft.edits.candidates))}
        {const violationCount = $derived(violationCounter?.countViolations(parse)[0])}
        <tr>
          <th scope="row"><Word text={formatParse(parse)} /></th>
          <td class={['count number', { muted: !violationCount }]}>
            {#if violationCount && violationCount <= MAX_ASTERISK_COUNT}<span class="asterisks" aria-hidden="true">
                {'∗'.repeat(violationCount)}
              </span>{/if}
            <span>{violationCount ?? '–'}</span>
          </td>
          <td class="remove">
            <button
              class="quiet small icon"
              aria-label="Remove the example {formatParse(parse)}"
              onclick={() => examples.splice(index, 1)}
            >
              <X />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <form class="stack tight" onsubmit={addExample}>
    <div class="row">
      <input
        aria-label="Another candidate"
        aria-invalid={error !== undefined}
        placeholder="Such as {draft.edits.candidates === 'feet' ? '(L1 H) L' : 'L1 H L2'}"
        spellcheck="false"
        maxlength="200"
        bind:value={constraintScreenState.value.candidateText}
        oninput={() => (error = undefined)}
      />
      <button disabled={constraintScreenState.value.candidateText.trim() === ''}>Add</button>
    </div>
    {#if error !== undefined}<ErrorMessage {error} />{/if}
  </form>
</Panel>

<style>
  .constraint {
    display: block;
    max-width: 140px;
    margin-left: auto;
    color: var(--text);
  }
  .count {
    padding-inline: 0 var(--space-1);
    white-space: nowrap;
  }
  .count:not(.muted) {
    font-weight: 600;
  }
  .asterisks {
    margin-right: var(--space-1);
    color: var(--accent);
  }
  .remove {
    width: 28px;
    padding: 0;
  }
  tr:not(:hover, :focus-within) .remove button {
    opacity: 0;
  }
  form {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
  }
  input {
    flex: 1;
  }
</style>
