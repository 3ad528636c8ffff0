<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { tick } from 'svelte';
  import { getConstraintValues } from '../../src-main/analysis/comparison.ts';
  import { getConstraintOrder } from '../../src-main/analysis/tableau.ts';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import type { GrammarDraft } from './draft.svelte.ts';

  interface Props {
    draft: GrammarDraft;
    constraints: readonly string[];
    describeConstraint: (name: string) => string;
  }
  let { draft, constraints, describeConstraint }: Props = $props();

  const ranking = $derived(getConstraintOrder(draft.grammar));
  const strata = $derived(getConstraintValues(draft.outcome).values);
  let draggedConstraint = $state<number>();

  /**
   * Moves `constraint` to `rankIndex`, then refocuses `button`, since a row loses the focus when it moves in the DOM.
   */
  async function moveAndRefocus(constraint: number, rankIndex: number, button: HTMLElement): Promise<void> {
    draft.moveConstraint(constraint, rankIndex);
    await tick();
    button.focus();
  }

  function onDragOver(event: DragEvent, rankIndex: number): void {
    if (draggedConstraint === undefined) return;
    event.preventDefault();
    if (ranking[rankIndex] !== draggedConstraint) draft.moveConstraint(draggedConstraint, rankIndex);
  }
</script>

<ol>
  {#each ranking as constraintIndex, rankIndex (constraintIndex)}
    <li
      class={['row', { dragged: draggedConstraint === constraintIndex }]}
      draggable="true"
      ondragstart={() => (draggedConstraint = constraintIndex)}
      ondragover={(event) => onDragOver(event, rankIndex)}
      ondragend={() => (draggedConstraint = undefined)}
    >
      <span class="row muted" data-unsaved><GripVertical /></span>
      <span class="place number muted">{draft.isChanged ? rankIndex + 1 : strata[constraintIndex]}</span>
      <span class="truncate" title={describeConstraint(constraints[constraintIndex])}>
        <ConstraintName name={constraints[constraintIndex]} />
      </span>
      <span class="moves row push" data-unsaved>
        <button
          class="quiet small icon"
          data-repeatable
          aria-label="Raise {constraints[constraintIndex]}"
          disabled={rankIndex === 0}
          onclick={({ currentTarget }) => moveAndRefocus(constraintIndex, rankIndex - 1, currentTarget)}
        >
          <ChevronUp />
        </button>
        <button
          class="quiet small icon"
          data-repeatable
          aria-label="Lower {constraints[constraintIndex]}"
          disabled={rankIndex === ranking.length - 1}
          onclick={({ currentTarget }) => moveAndRefocus(constraintIndex, rankIndex + 1, currentTarget)}
        >
          <ChevronDown />
        </button>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    height: 23px;
    border-radius: 4px;
    cursor: grab;
  }
  li:hover {
    background: var(--surface-hover);
  }
  .dragged {
    background: var(--accent-soft);
  }
  .place {
    width: 18px;
  }
  .moves {
    flex: none;
    gap: 0;
  }
</style>
