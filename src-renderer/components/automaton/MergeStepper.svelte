<!-- Steps through a learner's run: the sample's tree, each state merge, and the learned acceptor. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { innerHeight } from 'svelte/reactivity/window';
  import { formatRowLetter } from '../../../src-main/analysis/tableau-cells.ts';
  import type { AutomatonSample } from '../../../src-main/languages/sample.ts';
  import type { InferenceMethod } from '../../../src-main/learners/automata/inference.ts';
  import { replayMergeSteps } from '../../../src-main/learners/automata/steps.ts';
  import type { FrequencyThreshold } from '../../../src-main/learners/automata/threshold.ts';
  import { formatInteger } from '../../../src-main/text/format-text.ts';
  import { getSeriesColourVariable } from '../figures/series.ts';
  import Panel from '../Panel.svelte';
  import { getScreenDraft } from '../screen-draft.ts';
  import AutomatonFigure from './AutomatonFigure.svelte';
  import { buildMergeFrames } from './frames.ts';
  import NeighborhoodText from './NeighborhoodText.svelte';

  interface Props {
    method: InferenceMethod;
    sample: AutomatonSample;
    /** The maximum word length, in syllables, of the run's training sample. */
    maxSampleLength: number;
    threshold?: FrequencyThreshold;
    word: string;
  }
  let { method, sample, maxSampleLength, threshold, word = $bindable() }: Props = $props();

  const MAX_STATE_COUNT_OPTIONS = [30, 60, 120];

  const stepper = $derived(
    getScreenDraft('merges', { maxLength: maxSampleLength, maxStateCount: MAX_STATE_COUNT_OPTIONS[0], frameIndex: 0 })
      .value,
  );
  const { maxLength, maxStateCount, frameIndex } = $derived(stepper);
  const minWordLength = $derived(
    sample.kind === 'words'
      ? sample.words.reduce((minLength, { length }) => Math.min(minLength, length), maxSampleLength)
      : 1,
  );
  const runSteps = $derived(replayMergeSteps(method, sample, maxLength, maxStateCount, threshold));
  const frames = $derived(buildMergeFrames(runSteps, method));
  const frame = $derived(frames[Math.min(frameIndex, frames.length - 1)]);

  const view = $derived(frame.getView());
  const height = $derived(Math.max(340, (innerHeight.current ?? 0) - 385));

  const scrollStepIntoView = (step: HTMLElement): void => step.scrollIntoView({ block: 'nearest' });
  const groupName = $props.id();
</script>

<div class="stepper">
  <Panel title="Steps" note="{frames.indexOf(frame) + 1} of {frames.length}" flush>
    {#snippet actions()}
      <button
        class="small icon"
        aria-label="Previous step"
        data-repeatable
        disabled={frameIndex === 0}
        onclick={() => stepper.frameIndex--}
      >
        <ChevronLeft />
      </button>
      <button
        class="small icon"
        aria-label="Next step"
        disabled={frame === frames.at(-1)}
        data-repeatable
        onclick={() => stepper.frameIndex++}
      >
        <ChevronRight />
      </button>
    {/snippet}
    <div class="side">
      <div class="steps" role="radiogroup" aria-label="Step">
        {#each frames as { title, merge }, index (index)}
          <label class={['step row', { merge }]} {@attach index === frameIndex && index > 0 && scrollStepIntoView}>
            <input
              class="visually-hidden"
              type="radio"
              name={groupName}
              value={index}
              bind:group={stepper.frameIndex}
            />
            {#if merge}
              <span class="mark" style:--colour="var({getSeriesColourVariable(merge.classIndex)})">
                {formatRowLetter(merge.classIndex)}
              </span>
            {/if}
            <span class="truncate">{title}</span>
            {#if merge}<span class="push muted small" title="States in the whole tree">
                {formatInteger(merge.size)}
              </span>{/if}
          </label>
        {/each}
      </div>
      <div class="choices" onchange={() => (stepper.frameIndex = 0)}>
        <label class="field">
          <span>Longest word</span>
          <select bind:value={stepper.maxLength}>
            {#each { length: maxSampleLength - minWordLength + 1 }, index (index)}<option
                value={maxSampleLength - index}
              >
                {maxSampleLength - index}{index === 0 ? ' (this run)' : ''}
              </option>{/each}
          </select>
        </label>
        {#if runSteps.stages.length > 0}<label class="field">
            <span>Most states</span>
            <select bind:value={stepper.maxStateCount}>
              {#each MAX_STATE_COUNT_OPTIONS as size (size)}<option value={size}>{size}</option>{/each}
            </select>
          </label>{/if}
      </div>
    </div>
  </Panel>
  <AutomatonFigure title={frame.title} {...view} heightRange={[height, height]} bind:word>
    <div class="caption" aria-live="polite">
      <p>
        {frame.caption}
        {#if frame.merge && method.name !== 'ngram'}<NeighborhoodText neighborhood={frame.merge.neighborhood} />{/if}
      </p>
      {#if frame.truncationNotice}<p class="cut small">{frame.truncationNotice}</p>{/if}
    </div>
  </AutomatonFigure>
</div>

<style>
  .stepper {
    display: grid;
    grid-template-columns: min(270px, 34%) minmax(0, 1fr);
    gap: var(--space-4);
  }
  .side {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .steps {
    flex: 1;
    overflow: auto;
  }
  .step {
    position: relative;
    height: 28px;
    padding: 0 var(--space-3);
    font-weight: 600;
    cursor: pointer;
  }
  .step.merge {
    font-weight: 400;
  }
  .step:hover {
    background: var(--surface-hover);
  }
  .step:has(:checked) {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
  .step:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .mark {
    flex: none;
    width: 20px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--colour) 28%, transparent);
    font: 700 12px / 20px var(--font-forms);
    text-align: center;
  }
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
  }
  .caption {
    min-height: 66px;
    padding: var(--space-2) var(--space-3) 0;
  }
  .cut {
    color: var(--warning);
  }
</style>
