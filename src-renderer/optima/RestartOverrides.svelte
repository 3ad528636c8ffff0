<!-- Reruns the restarts with modified frequencies or with constraints disabled. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import Chip from '../components/Chip.svelte';
  import ConstraintSwitches from '../components/ConstraintSwitches.svelte';
  import Fieldset from '../components/Fieldset.svelte';
  import SettingError from '../components/SettingError.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { isSettingError } from '../components/ValidatedField.svelte';
  import { formatHref } from '../routes.ts';
  import RestartProgress from './RestartProgress.svelte';
  import { createRestartJob, getConditionId } from './restart-job.svelte.ts';
  import ProportionChangeTable from './ProportionChangeTable.svelte';

  /** `modifiedConditionKey` is the condition key of the restarts with overrides, once they have been run. */
  let {
    map,
    analysisIndex,
    modifiedConditionKey = $bindable(),
  }: { map: OptimaMap; analysisIndex: number; modifiedConditionKey?: number } = $props();

  const ALL_INCORRECT_INPUTS = -1;

  const { condition } = $derived(map);
  const { label, incorrectInputs, typicalRunId } = $derived(map.analyses[analysisIndex]);
  const modifiedMapQuery = createQuery(async () =>
    modifiedConditionKey === undefined
      ? undefined
      : callOperation('getOptimaMap', { condition: modifiedConditionKey }, getAbortSignal()),
  );
  const appliedOverrides = $derived((modifiedMapQuery.value ?? map).condition.changes);
  /** The overrides that have been edited but not run. */
  const editedOverrides = $derived(
    getDraft(`optima/overrides/${getConditionId(condition)}`, (): typeof appliedOverrides => ({})),
  );
  const frequencies = $derived(editedOverrides.value.frequencies ?? appliedOverrides.frequencies ?? {});
  const disabledConstraints = $derived(editedOverrides.value.without ?? appliedOverrides.without ?? []);
  const editOverrides = (overrides: typeof appliedOverrides): void =>
    void Object.assign(editedOverrides.value, overrides);
  let selectedInputIndex = $derived(incorrectInputs.length > 0 ? ALL_INCORRECT_INPUTS : 0);
  let factor = $state(10);
  const isUnchanged = $derived(
    JSON.stringify([frequencies, disabledConstraints]) ===
      JSON.stringify([appliedOverrides.frequencies ?? {}, appliedOverrides.without ?? []]),
  );

  const restartJob = createRestartJob((conditionKey) => {
    modifiedConditionKey = conditionKey;
    // Updates the URL without the router, which would remount the screen. The key is read only when this URL is loaded
    // again.
    history.replaceState(
      null,
      '',
      formatHref({
        screen: 'optima',
        language: condition.language,
        condition: condition.key,
        changed: modifiedConditionKey,
      }),
    );
  });

  function addFrequencyFactor(event: SubmitEvent): void {
    event.preventDefault();
    const inputs = selectedInputIndex === ALL_INCORRECT_INPUTS ? incorrectInputs : [map.inputs[selectedInputIndex]];
    editOverrides({ frequencies: { ...frequencies, ...Object.fromEntries(inputs.map((name) => [name, factor])) } });
  }

  const removeFrequencyFactor = (name: string): void => {
    editOverrides({
      frequencies: Object.fromEntries(Object.entries(frequencies).filter(([inputName]) => inputName !== name)),
    });
  };

  const startModifiedRestarts = (): Promise<void> =>
    restartJob.start({
      language: `run:${typicalRunId}`,
      constraints: `run:${typicalRunId}`,
      learner: { name: condition.learner, settings: condition.settings },
      runs: map.runCount,
      shapes: condition.changes.shapes,
      frequencies: Object.keys(frequencies).length > 0 ? frequencies : undefined,
      without: disabledConstraints.length > 0 ? [...disabledConstraints] : undefined,
    });
</script>

<Panel title="Change the problem">
  {#snippet actions()}
    <button class="small" disabled={restartJob.isRunning || isUnchanged} onclick={startModifiedRestarts}>
      Run with these changes
    </button>
  {/snippet}
  <div class="stack">
    <div class="columns">
      <Fieldset legend="Frequencies">
        <form class="row" onsubmit={addFrequencyFactor}>
          <select aria-label="Word" bind:value={selectedInputIndex}>
            {#if incorrectInputs.length > 0}<option value={ALL_INCORRECT_INPUTS}>
                The words that {label} gets wrong
              </option>{/if}
            {#each map.inputs as name, inputIndex (inputIndex)}<option value={inputIndex}>{name}</option>{/each}
          </select>
          ×
          <input type="number" aria-label="Factor" min="0" step="any" required bind:value={factor} />
          <button>Add</button>
          {#if Object.keys(frequencies).length > 1}
            <button type="button" class="quiet" onclick={() => editOverrides({ frequencies: {} })}>Clear</button>
          {/if}
        </form>
        <div class="chips row wrap">
          {#each Object.entries(frequencies) as [name, multiplier] (name)}
            <Chip
              text={name}
              detail={multiplier === 0 ? 'left out' : `× ${multiplier}`}
              onRemove={() => removeFrequencyFactor(name)}
            />
          {:else}
            <span class="muted small">A factor of 0 leaves a word out.</span>
          {/each}
        </div>
        <SettingError error={restartJob.error} setting="frequencies" />
      </Fieldset>
      <Fieldset legend="Enabled constraints">
        <ConstraintSwitches
          constraints={condition.constraints}
          bind:without={() => disabledConstraints, (without) => editOverrides({ without })}
        />
        <SettingError error={restartJob.error} setting="without" />
      </Fieldset>
    </div>
    {#if restartJob.error !== undefined && !isSettingError(restartJob.error, ['frequencies', 'without'])}
      <ErrorMessage error={restartJob.error} />
    {/if}
    <RestartProgress job={restartJob} />
  </div>
</Panel>
<Await query={modifiedMapQuery}>
  {#snippet children(modifiedMap)}{#if modifiedMap}<ProportionChangeTable {map} {modifiedMap} />{/if}{/snippet}
</Await>

<style>
  input[type='number'] {
    width: 76px;
  }
  .chips {
    max-height: 76px;
    overflow: auto;
  }
</style>
