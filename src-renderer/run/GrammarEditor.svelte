<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { getConstraintOrder } from '../../src-main/analysis/tableau.ts';
  import type { Constraint } from '../../src-main/grammar/constraints/constraint-set.ts';
  import Figure from '../components/figures/Figure.svelte';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import type { Route } from '../routes.ts';
  import type { GrammarDraft } from './draft.svelte.ts';
  import RankingList from './RankingList.svelte';
  import WeightSliders from './WeightSliders.svelte';

  interface Props {
    draft: GrammarDraft;
    constraints: readonly string[];
    /** The constraints that have a definition. */
    definitions: readonly Constraint[];
    /** Archives the draft as a hand-made analysis, and returns its route. */
    onSave?: () => Promise<Route>;
  }
  let { draft, constraints, definitions, onSave }: Props = $props();

  const MODELS = [
    { value: 'maxent', label: 'MaxEnt' },
    { value: 'hg', label: 'HG' },
    { value: 'ot', label: 'OT' },
  ] as const;

  const isWeighted = $derived(draft.outcome.kind === 'weights');
  const [title, columnTitle] = $derived(
    isWeighted ? ['Weights', 'Weight'] : draft.isOrdinal ? ['Ranking', 'Place'] : ['Ranking values', 'Value'],
  );
  const Editor = $derived(draft.isOrdinal ? RankingList : WeightSliders);
  const saveAction = new NavigatingAction();

  function describeConstraint(name: string): string {
    const description = definitions.find((constraint) => constraint.name === name)?.description;
    return description ? `${name}: one violation for ${description}` : name;
  }

  const getCsvRows = (): (string | number)[][] => [
    ['Constraint', columnTitle],
    ...getConstraintOrder(draft.grammar).map((constraintIndex, rankIndex) => [
      constraints[constraintIndex],
      draft.isOrdinal ? rankIndex + 1 : draft.values[constraintIndex],
    ]),
  ];
</script>

<Figure {title} note={draft.isOrdinal ? 'Drag to rerank' : 'Drag or type'} getRows={getCsvRows} maxHeight={312}>
  <Editor {draft} {constraints} {describeConstraint} />
  {#snippet footer()}
    <div class="row wrap">
      {#if isWeighted}<SegmentedControl label="Evaluate as" options={MODELS} bind:value={draft.model} />{/if}
      <button class="quiet push" disabled={!draft.isChanged} onclick={() => draft.resetGrammar()}>
        <RotateCcw />Reset
      </button>
      {#if onSave}
        <button
          disabled={!draft.isChanged || saveAction.isPending}
          onclick={() => saveAction.runAction(onSave, 'Saved as a hand-made analysis.')}
        >
          Save as analysis
        </button>
      {/if}
    </div>
  {/snippet}
</Figure>
