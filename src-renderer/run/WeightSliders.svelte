<script lang="ts">
  import { getConstraintOrder } from '../../src-main/analysis/tableau.ts';
  import { weightSchema } from '../../src-main/learners/initial-values.ts';
  import Bar from '../components/grammar/Bar.svelte';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import type { GrammarDraft } from './draft.svelte.ts';

  interface Props {
    draft: GrammarDraft;
    constraints: readonly string[];
    describeConstraint: (name: string) => string;
  }
  let { draft, constraints, describeConstraint }: Props = $props();

  const RANGE_PADDING = 5;

  // The row order and the range depend on the original values, so that they are constant during a drag. The range
  // expands only to include a typed or replayed value.
  const order = $derived(getConstraintOrder(draft.originalGrammar));
  const minOriginalValue = $derived(Math.min(...draft.originalValues));
  const defaultMin = $derived(
    draft.outcome.kind === 'weights' && minOriginalValue >= 0 ? 0 : Math.floor(minOriginalValue - RANGE_PADDING),
  );
  const defaultMax = $derived(
    Math.ceil(defaultMin + 1.25 * (Math.max(...draft.originalValues) - defaultMin) + RANGE_PADDING),
  );
  const rangeMin = $derived(Math.min(defaultMin, ...draft.values.map(Math.floor)));
  const rangeMax = $derived(Math.max(defaultMax, ...draft.values));

  let pendingInput = $state<{ constraint: number; text: string; isValid: boolean }>();

  function onNumberInput(constraint: number, { value: text, valueAsNumber }: HTMLInputElement): void {
    pendingInput = { constraint, text, isValid: weightSchema.safeParse(valueAsNumber, { jitless: true }).success };
    if (pendingInput.isValid) draft.setValues(draft.values.with(constraint, valueAsNumber));
  }
</script>

<div class="sliders">
  {#each order as constraintIndex (constraintIndex)}
    {const name = $derived(constraints[constraintIndex])}
    {const value = $derived(draft.values[constraintIndex])}
    {const isChanged = $derived(value !== draft.originalValues[constraintIndex])}
    {const rowInput = $derived(pendingInput?.constraint === constraintIndex ? pendingInput : undefined)}
    <span class={['truncate', { muted: value === 0 }]} title={describeConstraint(name)}><ConstraintName {name} /></span>
    <div class="slider">
      <Bar {value} min={rangeMin} max={rangeMax} tick={isChanged ? draft.originalValues[constraintIndex] : undefined} />
      <input
        type="range"
        data-unsaved
        tabindex="-1"
        aria-label={name}
        min={rangeMin}
        max={rangeMax}
        step="0.1"
        {value}
        oninput={({ currentTarget }) =>
          draft.setValues(draft.values.with(constraintIndex, currentTarget.valueAsNumber))}
      />
    </div>
    <input
      type="number"
      class={['number', { changed: isChanged }]}
      aria-label={name}
      aria-invalid={rowInput?.isValid === false}
      step="any"
      value={rowInput?.text ?? value.toFixed(2)}
      oninput={({ currentTarget }) => onNumberInput(constraintIndex, currentTarget)}
      onblur={() => (pendingInput = undefined)}
    />
  {/each}
</div>

<style>
  .sliders {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr) 78px;
    gap: 1px var(--space-3);
    align-items: center;
  }
  .slider {
    position: relative;
  }
  [type='range'] {
    position: absolute;
    inset: -7px -6px;
    width: calc(100% + 12px);
    height: 22px;
    appearance: none;
    background: none;
    cursor: ew-resize;
  }
  [type='range']::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    appearance: none;
    background: var(--surface);
  }
  [type='number'] {
    height: 22px;
    padding: 0 6px;
    border-color: transparent;
    appearance: textfield;
    background: var(--surface-hover);
  }
  [type='number']::-webkit-inner-spin-button {
    appearance: none;
  }
  .changed {
    color: var(--accent);
    font-weight: 600;
  }
</style>
