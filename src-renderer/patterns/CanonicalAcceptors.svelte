<!-- A pattern's two canonical acceptors, and whether either is neighborhood-distinct (Heinz 2009). -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Acceptor } from '../../src-main/automata/acceptor.ts';
  import { computeDistinctness, type CanonicalAcceptor } from '../../src-main/automata/neighborhood.ts';
  import { catchInputError } from '../../src-main/text/input-error.ts';
  import { formatCollisions, formatDistinctness } from '../../src-main/presentation/format-patterns.ts';
  import AutomatonFigure from '../components/automaton/AutomatonFigure.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import SegmentedControl from '../components/SegmentedControl.svelte';

  let { name, acceptor, children }: { name: string; acceptor: Acceptor; children?: Snippet } = $props();

  const ACCEPTOR_OPTIONS = [
    { value: 'tail', label: 'Tail-canonical' },
    { value: 'head', label: 'Head-canonical' },
  ] as const;

  const view = $derived(
    getScreenDraft<{ kind: 'tail' | 'head'; word: string }>('acceptor', { kind: 'tail', word: '' }),
  );
  const acceptorKind = $derived(view.value.kind);
  const { value: distinctnessResult, errorMessage } = $derived(catchInputError(() => computeDistinctness(acceptor)));

  function computeStateClasses({ acceptor, collisions }: CanonicalAcceptor): (number | undefined)[] {
    const stateClasses = Array<number | undefined>(acceptor.size).fill(undefined);
    for (const [classIndex, { states }] of collisions.entries())
      for (const state of states) stateClasses[state] = classIndex;
    return stateClasses;
  }
</script>

{#if distinctnessResult}
  <AutomatonFigure
    title="Automaton"
    name="{name} automaton"
    acceptor={distinctnessResult[acceptorKind].acceptor}
    stateClasses={computeStateClasses(distinctnessResult[acceptorKind])}
    bind:word={view.value.word}
  >
    {#snippet actions()}<SegmentedControl
        label="Acceptor"
        options={ACCEPTOR_OPTIONS}
        bind:value={view.value.kind}
      />{/snippet}
    <div class="verdict stack tight" data-unsaved>
      {@render children?.()}
      <p class="row wrap">
        <ResultIndicator success={distinctnessResult.distinct} label={formatDistinctness(distinctnessResult)} />
        <span class="muted">{formatCollisions(distinctnessResult, acceptorKind)}</span>
      </p>
    </div>
  </AutomatonFigure>
{:else}
  <AutomatonFigure
    title="Automaton"
    name="{name} automaton"
    note={errorMessage}
    {acceptor}
    bind:word={view.value.word}
  />
{/if}

<style>
  .verdict {
    padding: var(--space-2) var(--space-3) 0;
  }
</style>
