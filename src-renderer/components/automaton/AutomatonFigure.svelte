<!--
  A state diagram of an acceptor. Selecting a state shows its neighborhood, and typing a word highlights its path.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getAlphabet, listArcs, type Acceptor } from '../../../src-main/automata/acceptor.ts';
  import { computeNeighborhoods, type Neighborhood } from '../../../src-main/automata/neighborhood.ts';
  import { traceWord } from '../../../src-main/languages/weight-levels.ts';
  import { catchInputError } from '../../../src-main/text/input-error.ts';
  import { formatCount, formatList } from '../../../src-main/text/format-text.ts';
  import DataTable from '../DataTable.svelte';
  import Figure from '../figures/Figure.svelte';
  import Panel from '../Panel.svelte';
  import type Canvas from './Canvas.svelte';
  import type { AutomatonTruncation } from './frames.ts';
  import NeighborhoodText from './NeighborhoodText.svelte';
  import type { DiagramAnnotations } from './scene.ts';
  import { parseWordInput } from './parse-word.ts';
  import WordInput from './WordInput.svelte';

  interface Props extends Omit<DiagramAnnotations, 'path'> {
    title: string;
    acceptor: Acceptor;
    /** Defaults to the numbers of states and transitions. */
    note?: string;
    /** The exported file's name. Defaults to `title`. */
    name?: string;
    /** The word whose path is shown, as typed. */
    word?: string;
    /** The minimum and maximum height of the diagram, in pixels. */
    heightRange?: readonly [number, number];
    /** Each state's neighborhood in the full automaton, if `acceptor` is truncated. Undefined where it is unknown. */
    stateNeighborhoods?: readonly (Neighborhood | undefined)[];
    /** Set if `acceptor` is a truncated part of a larger automaton. */
    truncation?: AutomatonTruncation;
    actions?: Snippet;
    /** Rendered above the diagram. */
    children?: Snippet;
  }
  let { title, acceptor, note, name, word = $bindable(''), heightRange = [170, 460], ...rest }: Props = $props();

  /** Above these limits, layout is slow and the diagram is unreadable. */
  const MAX_STATE_COUNT = 130;
  const MAX_ARC_COUNT = 260;
  const COLUMN_TITLES = ['From', 'Symbol', 'To'];

  // Loads the fonts first, because a canvas does not redraw when a font finishes loading.
  const canvasPromise = Promise.all([
    import('./Canvas.svelte'),
    document.fonts.load('14px "Charis SIL"'),
    document.fonts.load('bold 14px "Charis SIL"'),
  ]);

  let canvas = $state<Canvas>();
  let selection = $state.raw<{ acceptor: Acceptor; state?: number }>();
  const selectedState = $derived(selection?.acceptor === acceptor ? selection.state : undefined);
  const selectState = (state?: number): void => void (selection = { acceptor, state });
  const getStateLabel = (state: number): number => rest.stateLabels?.[state] ?? state;

  const sizeText = $derived(
    `${formatCount(acceptor.size, 'state')}, ${formatCount(acceptor.transitions.length, 'transition')}`,
  );
  const isDrawable = $derived(acceptor.size <= MAX_STATE_COUNT && listArcs(acceptor).length <= MAX_ARC_COUNT);
  const stateNeighborhoods = $derived(rest.stateNeighborhoods ?? computeNeighborhoods(acceptor));
  const neighborhood = $derived(selectedState === undefined ? undefined : stateNeighborhoods[selectedState]);
  const sameNeighborhoodStates = $derived(
    neighborhood === undefined
      ? []
      : [...stateNeighborhoods.keys()].filter(
          (state) =>
            state !== selectedState && JSON.stringify(stateNeighborhoods[state]) === JSON.stringify(neighborhood),
        ),
  );
  const parsedWord = $derived(
    word.trim() === '' ? undefined : catchInputError(() => parseWordInput(word.trim(), getAlphabet(acceptor))),
  );
  const path = $derived(parsedWord?.value && traceWord(acceptor, parsedWord.value, rest.truncation?.weightLevelCount));
  const annotations = $derived({
    stateClasses: rest.stateClasses,
    stateLabels: rest.stateLabels,
    highlightedStates: selectedState === undefined ? rest.highlightedStates : [selectedState],
    path: path?.states,
  });
  const transitions = $derived(
    acceptor.transitions.map(({ from, symbol, to }) => [getStateLabel(from), symbol, getStateLabel(to)]),
  );
</script>

{#snippet wordInput()}
  <WordInput bind:word {parsedWord} {path} maxDecidedLength={rest.truncation?.maxDecidedLength} {getStateLabel} />
{/snippet}

{#if acceptor.size === 0}
  <Panel {title} actions={rest.actions}><p class="muted">It accepts no words, so it has no states to draw.</p></Panel>
{:else if isDrawable}
  <Figure
    {title}
    {name}
    note={note ?? sizeText}
    actions={rest.actions}
    renderSvg={() => (canvas as Canvas).renderSvg()}
    flush
  >
    {@render rest.children?.()}
    {#await canvasPromise}
      <div style:height="{heightRange[0]}px"></div>
    {:then [{ default: CanvasComponent }]}
      <CanvasComponent
        bind:this={canvas}
        {acceptor}
        {annotations}
        {heightRange}
        label="{title}: {sizeText}"
        onSelect={selectState}
      />
    {/await}
    {#snippet footer()}
      <div class="inspect">
        {@render wordInput()}
        <div class="row">
          <select aria-label="State" bind:value={() => selectedState, selectState}>
            <option value={undefined}>State</option>
            {#each stateNeighborhoods.keys() as state (state)}<option value={state}>
                State {getStateLabel(state)}
              </option>{/each}
          </select>
          <p role="status">
            {#if selectedState === undefined}
              <span class="muted">Select one for its neighborhood.</span>
            {:else if !neighborhood}<span class="muted">
                Part of its neighborhood lies past the cut.
              </span>{:else}<NeighborhoodText {neighborhood} />
              {#if sameNeighborhoodStates.length > 0}<span class="muted">
                  (as for {formatList(sameNeighborhoodStates.map(getStateLabel).map(String), 6)})
                </span>{/if}
            {/if}
          </p>
        </div>
      </div>
    {/snippet}
  </Figure>
{:else}
  <div class="stack tight">
    {@render rest.children?.()}
    <DataTable
      {title}
      {name}
      note="Too large to draw: {sizeText}"
      actions={rest.actions}
      maxHeight={heightRange[1] - 60}
      columns={COLUMN_TITLES.map((title, index) => ({ title, getValue: (row: (string | number)[]) => row[index] }))}
      rows={transitions}
    />
    {@render wordInput()}
  </div>
{/if}

<style>
  .inspect {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr));
    gap: var(--space-2) var(--space-4);
  }
  select {
    flex: none;
    width: 96px;
  }
</style>
