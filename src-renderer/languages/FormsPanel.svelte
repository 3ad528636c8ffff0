<script lang="ts">
  import type { Datum } from '../../src-main/grammar/problem.ts';
  import { CODE_PREFIX, parseCodeReference } from '../../src-main/languages/codes/code-language.ts';
  import { listForms } from '../../src-main/languages/conversions.ts';
  import { getMinWordLength } from '../../src-main/languages/grammar-forms.ts';
  import type { Language } from '../../src-main/languages/language.ts';
  import { catchInputError } from '../../src-main/text/input-error.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import { formatSignificant } from '../../src-main/text/format-numbers.ts';
  import CsvButton from '../components/CsvButton.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Word from '../components/grammar/Word.svelte';
  import Panel from '../components/Panel.svelte';

  let { language }: { language: Language } = $props();

  const MAX_VISIBLE_FORM_COUNT = 96;
  const LENGTH_OPTIONS = [3, 4, 5, 6, 7, 8, 9];

  // All stress codes share one selection, so that it persists while a code is typed.
  const lengthDraft = $derived(
    getDraft<{ maxLength?: number }>(
      `languages/forms/${parseCodeReference(language.name) === undefined ? language.name : CODE_PREFIX}`,
      () => ({}),
    ),
  );
  const selectedMaxLength = $derived(lengthDraft.value.maxLength);
  const isInfinite = $derived(language.grammar !== undefined || language.levels !== undefined);
  // A quantity-insensitive pattern needs only light syllables, but longer words to show its alternation.
  const defaultMaxLength = $derived(
    language.forms ? undefined : [9, 4, 3, 3, 3][(language.levels ?? language.grammar?.levels ?? 1) - 1],
  );
  const shapes = $derived.by(() => {
    const length = isInfinite ? (selectedMaxLength ?? defaultMaxLength) : undefined;
    if (length === undefined) return undefined;
    return language.levels === 1
      ? Array.from({ length }, (_, index) => 'L'.repeat(index + 1)).join()
      : `${language.grammar ? getMinWordLength(language.grammar) : 1}-${length}`;
  });

  const { value: forms = [], errorMessage } = $derived(catchInputError(() => listForms(language, shapes)));
  const getExampleWord = (form: string): string => language.examples?.[form]?.at(0) ?? '';
  const hasFrequencies = $derived(forms.some(({ frequency }) => frequency !== 1));
  const countSyllables = ({ form }: Datum): number => form.split(' ').length;
  const formsByLength = $derived([...Map.groupBy(forms, countSyllables)].sort(([a], [b]) => a - b));
  /** Returns the column width in pixels, which is constant up to five syllables and then grows with the text length. */
  const computeColumnWidth = (group: readonly Datum[]): number =>
    Math.max(
      16,
      ...group.slice(0, MAX_VISIBLE_FORM_COUNT).map(({ form }) => form.length + getExampleWord(form).length + 1),
    ) *
      6.6 +
    (hasFrequencies ? 36 : 0);
</script>

<Panel
  title="Forms"
  note={errorMessage ? undefined : `${formatCount(forms.length, 'form')}; 1 marks main stress and 2 secondary`}
  maxHeight={400}
  flush
>
  {#snippet actions()}
    {#if isInfinite}
      <select
        aria-label="Longest words"
        bind:value={() => selectedMaxLength ?? defaultMaxLength, (length) => (lengthDraft.value.maxLength = length)}
      >
        {#if language.forms}<option value={undefined}>Its own words</option>{/if}
        {#each LENGTH_OPTIONS as length (length)}<option value={length}>Up to {length} syllables</option>{/each}
      </select>
    {/if}
    {#if forms.length > 0}<CsvButton
        name="{language.name} forms"
        getRows={() => [['Form', 'Frequency'], ...forms.map(({ form, frequency }) => [form, frequency])]}
      />{/if}
  {/snippet}
  {#if errorMessage}
    <p class="forms-error muted">{errorMessage}</p>
  {:else}
    <div class={['lengths', { single: forms.length < 2 * formsByLength.length }]}>
      {#each formsByLength as [length, group] (length)}
        <div class="length">
          <span class="muted small" title={formatCount(length, 'syllable')}>{length} σ</span>
          <ul style:--width="{computeColumnWidth(group)}px">
            {#each group.slice(0, MAX_VISIBLE_FORM_COUNT) as { form, frequency }, index (index)}
              <li title={language.examples?.[form]?.join(', ')}>
                <Word text={form} />
                {#if hasFrequencies && frequency !== 1}<span class="muted small">
                    ×{formatSignificant(frequency)}
                  </span>{/if}
                {#if getExampleWord(form)}<i class="form muted">{getExampleWord(form)}</i>{/if}
              </li>
            {/each}
            {#if group.length > MAX_VISIBLE_FORM_COUNT}<li class="muted">
                {formatInteger(group.length - MAX_VISIBLE_FORM_COUNT)} more in the CSV
              </li>{/if}
          </ul>
        </div>
      {/each}
    </div>
  {/if}
</Panel>

<style>
  select {
    height: 24px;
    font-size: var(--text-small);
  }
  .forms-error {
    padding: var(--space-3);
  }
  .length {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    padding: 6px var(--space-3);
    break-inside: avoid;
  }
  .length > span {
    flex: none;
    width: 28px;
    font-variant-numeric: tabular-nums;
  }
  .lengths:not(.single) .length + .length {
    border-top: 1px solid var(--border);
  }
  .single {
    padding: var(--space-1) 0;
    columns: 220px 3;
  }
  .single .length {
    padding-block: 3px;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--width), 100%), 1fr));
    gap: 3px var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    white-space: nowrap;
  }
</style>
