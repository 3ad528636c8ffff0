<!-- The form of the bootstrap or of cross-validation: its own fields, the unit of the data, the seed and the buttons. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Snippet } from 'svelte';
  import type { HoldOutUnit } from '../../src-main/studies/statistics/model/folds.ts';
  import FieldRow from '../components/FieldRow.svelte';
  import ValidatedField from '../components/ValidatedField.svelte';

  interface Props {
    /** The settings of the fields in `children`. */
    settings: readonly string[];
    unitField: { label: string; setting: string };
    unit: HoldOutUnit | undefined;
    seed: number | undefined;
    submitLabel: string;
    runningLabel: string;
    isRunning: boolean;
    error: unknown;
    onSubmit: () => void;
    onCancel: () => void;
    children: Snippet;
  }
  let {
    settings,
    unitField,
    unit = $bindable(),
    seed = $bindable(),
    submitLabel,
    runningLabel,
    isRunning,
    error,
    onSubmit,
    onCancel,
    children: renderFields,
  }: Props = $props();

  function submitForm(event: SubmitEvent): void {
    event.preventDefault();
    onSubmit();
  }
</script>

<form class="stack" onsubmit={submitForm}>
  <FieldRow settings={[...settings, unitField.setting, 'seed']} {error}>
    {@render renderFields()}
    <ValidatedField {...unitField} width={160} {error}>
      {#snippet children(attributes)}
        <select {...attributes} bind:value={unit}>
          <option value={undefined}>Tokens, if counted</option>
          <option value="inputs">Whole inputs</option>
        </select>
      {/snippet}
    </ValidatedField>
    <ValidatedField label="Seed" setting="seed" width={124} {error}>
      {#snippet children(attributes)}
        <input {...attributes} type="number" required min="0" bind:value={seed} />
      {/snippet}
    </ValidatedField>
    {#snippet actions()}
      <button type="submit" aria-busy={isRunning}><Play />{isRunning ? runningLabel : submitLabel}</button>
      {#if isRunning}<button type="button" onclick={onCancel}>Cancel</button>{/if}
    {/snippet}
  </FieldRow>
</form>
