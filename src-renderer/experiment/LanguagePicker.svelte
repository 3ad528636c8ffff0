<!-- A combobox that searches languages by name. A range, a stress code or a version is accepted verbatim. -->
<script lang="ts">
  import { isBuiltInReference, listMatchedLanguages } from '../../src-main/languages/catalogue.ts';
  import { parseVersionReference } from '../../src-main/languages/version-reference.ts';
  import { formatList } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';

  let { onpick }: { onpick: (reference: string) => void } = $props();

  const MAX_SUGGESTION_COUNT = 40;
  const listboxId = $props.id();

  let searchText = $state('');
  let isOpen = $state(false);
  let activeIndex = $state(0);

  async function fetchSuggestions(text: string): Promise<{ name: string; title: string }[]> {
    const entries = (await callOperation('listLanguages', { search: text })).slice(0, MAX_SUGGESTION_COUNT);
    const matchingLanguages = entries.map((entry) => ({
      name: entry.name,
      title: [formatList(listMatchedLanguages(entry, text), 2), entry.title].filter(Boolean).join(' · '),
    }));
    const isReference = isBuiltInReference(text) || parseVersionReference(text) !== undefined;
    const isUnlisted = isReference && !entries.some(({ name }) => name === text);
    return isUnlisted ? [{ name: text, title: 'As typed' }, ...matchingLanguages] : matchingLanguages;
  }
  const suggestionsQuery = createQuery(() => fetchSuggestions(searchText.trim()));
  const suggestions = $derived(suggestionsQuery.value ?? []);

  /**
   * Fetches the suggestions for the current `searchText` again, since `suggestions` can be stale during fast typing.
   */
  async function selectActiveSuggestion(): Promise<void> {
    const [text, index] = [searchText, activeIndex];
    searchText = '';
    const suggestion = (await fetchSuggestions(text.trim())).at(index);
    if (suggestion) onpick(suggestion.name);
    else [searchText, isOpen] = [text, true];
  }

  function onKeyDown(event: KeyboardEvent): void {
    const indexOffset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (indexOffset)
      [activeIndex, isOpen] = [
        isOpen ? Math.max(0, Math.min(suggestions.length - 1, activeIndex + indexOffset)) : 0,
        true,
      ];
    else if (event.key === 'Escape') isOpen = false;
    else if (event.key === 'Enter' && (isOpen || searchText !== '')) {
      isOpen = false;
      void runWithErrorToast(selectActiveSuggestion);
    } else return;
    event.preventDefault();
  }

  function onOptionMouseDown(event: MouseEvent, name: string): void {
    // Keeps the focus in the input, so that the user can type another language.
    event.preventDefault();
    onpick(name);
    [searchText, isOpen, activeIndex] = ['', false, 0];
  }
</script>

<input
  role="combobox"
  aria-label="Add a language"
  aria-autocomplete="list"
  aria-controls={listboxId}
  aria-expanded={isOpen}
  aria-activedescendant={isOpen && activeIndex < suggestions.length ? `${listboxId}-${activeIndex}` : undefined}
  autocomplete="off"
  spellcheck="false"
  placeholder="Search by name, or type ts:52, ts:1-10 or code:12/2R"
  bind:value={searchText}
  oninput={() => ([isOpen, activeIndex] = [true, 0])}
  onclick={() => (isOpen = true)}
  onblur={() => (isOpen = false)}
  onkeydown={onKeyDown}
/>
<div id={listboxId} class="popup" role="listbox" aria-label="Matching languages" tabindex="-1" hidden={!isOpen}>
  {#each suggestions as { name, title }, index (name)}
    <div
      id="{listboxId}-{index}"
      class="row"
      role="option"
      tabindex="-1"
      aria-selected={index === activeIndex}
      onmousedown={(event) => onOptionMouseDown(event, name)}
      {@attach isOpen && index === activeIndex && ((option) => void option.scrollIntoView({ block: 'nearest' }))}
    >
      <code>{name}</code><span class="muted truncate">{title}</span>
    </div>
  {:else}
    <div class="row muted" role="option" aria-selected="false" aria-disabled="true">No language matches.</div>
  {/each}
</div>

<style>
  input {
    anchor-name: --language-picker;
  }
  .popup {
    position: fixed;
    position-anchor: --language-picker;
    top: calc(anchor(bottom) + var(--space-1));
    left: anchor(left);
    width: anchor-size(width);
    max-height: 290px;
    padding: var(--space-1);
    overflow-y: auto;
  }
  .row {
    height: 28px;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    cursor: default;
  }
  .row:hover {
    background: var(--surface-hover);
  }
  .row[aria-selected='true'] {
    background: var(--accent-soft);
  }
  code {
    min-width: 76px;
    white-space: nowrap;
  }
</style>
