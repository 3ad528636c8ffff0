<script lang="ts">
  import { WEIGHT_LETTERS } from '../../src-main/prosody/syllable.ts';
  import { callOperation } from '../api.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { gridDraft, gridEditorState } from './grid-draft.svelte.ts';

  const MAX_SHAPES_PER_LENGTH = 4096;
  const MAX_SYLLABLE_COUNT = 12;

  const { shapeRange } = $derived(gridEditorState.value);
  const computeLengthLimit = (weightLevelCount: number): number =>
    Math.min(MAX_SYLLABLE_COUNT, Math.floor(Math.log2(MAX_SHAPES_PER_LENGTH) / Math.log2(weightLevelCount)));
  const lengths = $derived(
    Array.from({ length: computeLengthLimit(shapeRange.weightLevelCount) }, (_, index) => index + 1),
  );

  function setMaxLength(maxLength: number): void {
    [shapeRange.maxLength, shapeRange.minLength] = [maxLength, Math.min(shapeRange.minLength, maxLength)];
  }
  function setMinLength(minLength: number): void {
    [shapeRange.minLength, shapeRange.maxLength] = [minLength, Math.max(shapeRange.maxLength, minLength)];
  }
  function setWeightLevelCount(weightLevelCount: number): void {
    shapeRange.weightLevelCount = weightLevelCount;
    setMaxLength(Math.min(shapeRange.maxLength, computeLengthLimit(weightLevelCount)));
  }

  const languagesQuery = createQuery(() => callOperation('listLanguages', {}));
  let sourceLanguageName = $state('');
  const datalistId = $props.id();

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void runWithErrorToast(() => gridDraft.loadLanguage(sourceLanguageName.trim()));
  }
</script>

{#snippet renderLengthOptions()}
  {#each lengths as length (length)}<option value={length}>{length}</option>{/each}
{/snippet}

<section class="stack tight" aria-label="Shapes">
  <h2>Shapes</h2>
  <label class="setting">
    <span>Weights</span>
    <select aria-label="Weights" bind:value={() => shapeRange.weightLevelCount, setWeightLevelCount}>
      {#each WEIGHT_LETTERS as letter, index (letter)}
        <option value={index + 1}>{[...WEIGHT_LETTERS.slice(0, index + 1)].join(', ')}</option>
      {/each}
    </select>
  </label>
  <div class="setting">
    <span>Syllables</span>
    <div class="lengths row">
      <select aria-label="Fewest syllables" bind:value={() => shapeRange.minLength, setMinLength}>
        {@render renderLengthOptions()}
      </select>
      to
      <select aria-label="Most syllables" bind:value={() => shapeRange.maxLength, setMaxLength}>
        {@render renderLengthOptions()}
      </select>
    </div>
  </div>
</section>
<form class="stack tight" onsubmit={onSubmit}>
  <h2>Start from a language</h2>
  <div class="row">
    <input
      aria-label="Language to start from"
      placeholder="heinz:pintupi, code:12/2R"
      required
      list={datalistId}
      bind:value={sourceLanguageName}
    />
    <button>Open</button>
  </div>
  <datalist id={datalistId}>
    {#each languagesQuery.value ?? [] as { name, title } (name)}<option value={name}>{title}</option>{/each}
  </datalist>
</form>

<style>
  input,
  .lengths select {
    flex: 1;
  }
</style>
