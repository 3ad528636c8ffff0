<!-- Fields for the training data: word shapes and, for constraint learners, constraints and frequencies. -->
<script lang="ts">
  import { SELECTABLE_LEARNERS } from '../../src-main/learners/registry.ts';
  import { callOperation } from '../api.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import ValidatedField, { isSettingError } from '../components/ValidatedField.svelte';
  import ChoiceList from './ChoiceList.svelte';
  import type { ExperimentDraft } from './experiment-draft.ts';

  interface Props {
    draft: ExperimentDraft;
    /** It is displayed if it concerns one of these fields. */
    error: unknown;
    /** Whether to offer several sets and shapes, which only `buildSweepRequest` reads. */
    allowsSweep?: boolean;
  }
  let { draft = $bindable(), error, allowsSweep = false }: Props = $props();

  const setsQuery = createQuery(() => callOperation('listConstraintSets', {}));
  const setNames = $derived([draft.constraints, ...draft.otherConstraints]);
  const selectedSets = $derived(setsQuery.value?.filter(({ name }) => setNames.includes(name)) ?? []);
  /** A constraint can be disabled only if every selected set has it. */
  const sharedConstraints = $derived(
    selectedSets
      .at(0)
      ?.constraints.filter(({ name }) =>
        selectedSets.every(({ constraints }) => constraints.some((constraint) => constraint.name === name)),
      ) ?? [],
  );
  const hasConstraintLearner = $derived(
    SELECTABLE_LEARNERS.some(
      ({ name, inputKind }) =>
        inputKind === 'tableaux' && draft.learners.some((learnerDraft) => learnerDraft.name === name),
    ),
  );
  // An invalid field stays visible after the last constraint learner is removed, so that it can be corrected.
  const hasConstraintFields = $derived(
    hasConstraintLearner || isSettingError(error, ['constraints', 'without', 'frequencies']),
  );

  function selectSets([firstName, ...otherNames]: readonly string[]): void {
    draft.constraints = firstName;
    draft.otherConstraints = otherNames;
    draft.without = [];
  }

  function toggleConstraint(name: string): void {
    draft.without = draft.without.includes(name)
      ? draft.without.filter((excludedName) => excludedName !== name)
      : [...draft.without, name];
  }
</script>

<Panel
  title={hasConstraintFields ? 'Constraints and words' : 'Words'}
  note={hasConstraintFields ? 'A language with its own tableaux keeps its own constraints' : undefined}
>
  <div class="stack">
    {#if hasConstraintFields}
      <div class="row">
        <ChoiceList
          label="Constraint set"
          choices={setsQuery.value?.map(({ name }) => name) ?? []}
          values={setNames}
          allowsSeveral={allowsSweep}
          onChange={selectSets}
        />
        {#if setNames.length === 1}<span class="muted">{selectedSets.at(0)?.description}</span>{/if}
      </div>
      <div class="constraints" role="group" aria-label="Constraints in use">
        {#each sharedConstraints as { name, description } (name)}
          <label class="row" title={description && `One violation for ${description}`}>
            <input type="checkbox" checked={!draft.without.includes(name)} onchange={() => toggleConstraint(name)} />
            <span class="constraint truncate">{name}</span>
          </label>
        {/each}
      </div>
      {#if isSettingError(error, ['constraints', 'without'])}<ErrorMessage {error} />{/if}
    {/if}
    <div class="fields">
      <ValidatedField
        label="Word shapes"
        spellcheck="false"
        placeholder={allowsSweep ? 'Its own, or LL,LHL, or 2-4; 2-6' : 'Its own, or 2-6, or LL,LHL'}
        setting="shapes"
        {error}
        bind:value={draft.shapes}
      />
      {#if hasConstraintFields}
        <ValidatedField
          label="Multiply frequencies"
          spellcheck="false"
          placeholder="Such as LL=10,LH=0"
          setting="frequencies"
          {error}
          bind:value={draft.frequencies}
        />
      {/if}
    </div>
  </div>
</Panel>

<style>
  .constraints {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: var(--space-1) var(--space-3);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-4);
  }
</style>
