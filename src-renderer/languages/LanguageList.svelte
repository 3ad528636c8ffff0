<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { listMatchedLanguages } from '../../src-main/languages/catalogue.ts';
  import { formatList } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import SearchBox from '../components/SearchBox.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import { hasInformativeTitle, SUITE_TITLES } from './suite-titles.ts';

  /** `selectedName` is undefined while the stress code editor is shown. */
  let { selectedName }: { selectedName?: string } = $props();

  const activeOptionId = $props.id();
  const filter = getDraft('languages/filter', () => ({ searchText: '', selectedSuite: '' }));
  const { searchText, selectedSuite } = $derived(filter.value);
  const languagesQuery = createQuery(() => callOperation('listLanguages', { search: searchText }));
  const isInSelectedSuite = (entry: { suite: string }): boolean =>
    selectedSuite === '' || entry.suite === selectedSuite;
  const visibleEntries = $derived((languagesQuery.value ?? []).filter(isInSelectedSuite));
  const selectedIndex = $derived(visibleEntries.findIndex(({ name }) => name === selectedName));

  const selectLanguage = (name: string): void =>
    navigateToRoute({ screen: 'languages', name }, { replace: selectedName !== undefined });

  /** Repeats the search, since `visibleEntries` can still hold the results of an earlier `searchText`. */
  async function selectFirstMatch(): Promise<void> {
    const names = (await callOperation('listLanguages', { search: searchText }))
      .filter(isInSelectedSuite)
      .map(({ name }) => name);
    if (names.length > 0 && !names.some((name) => name === selectedName)) selectLanguage(names[0]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLSelectElement) return;
    if (event.key === 'Enter') void runWithErrorToast(selectFirstMatch);
    const targetIndex = { ArrowDown: selectedIndex + 1, ArrowUp: selectedIndex - 1 }[event.key];
    if (targetIndex === undefined || targetIndex < 0 || targetIndex >= visibleEntries.length) return;
    event.preventDefault();
    selectLanguage(visibleEntries[targetIndex].name);
  }

  let scrollAlignment: 'center' | 'nearest' = 'center';
  function scrollToOption(option: Element): void {
    option.scrollIntoView({ block: scrollAlignment });
  }
</script>

<!--
  The selected language is initially scrolled to the center. After the list receives focus, it scrolls by the minimum
  distance.
-->
<div class="list" onfocusin={() => (scrollAlignment = 'nearest')}>
  <div class="find stack tight" role="presentation" onkeydown={onKeyDown}>
    <SearchBox label="Search languages" placeholder="Name, code or type" bind:value={filter.value.searchText} />
    <select aria-label="Suite" bind:value={filter.value.selectedSuite}>
      <option value="">All suites</option>
      {#each Object.entries(SUITE_TITLES) as [value, title] (value)}<option {value}>{title}</option>{/each}
    </select>
  </div>
  <a class="own row" href={formatHref({ screen: 'languages' })} aria-current={selectedName === undefined}>
    <PenLine />Type a stress code
  </a>
  <Await query={languagesQuery}>
    {#if visibleEntries.length === 0}
      <p class="none muted">No language matches. Try fewer words, or type the pattern as a stress code.</p>
    {:else}
      <div
        class="options"
        role="listbox"
        aria-label="Languages"
        aria-activedescendant={selectedIndex < 0 ? undefined : activeOptionId}
        tabindex="0"
        onkeydown={onKeyDown}
      >
        {#each Map.groupBy(visibleEntries, (entry) => entry.suite) as [suite, entries] (suite)}
          {const isNumbered = $derived(!entries.some(hasInformativeTitle) && suite !== 'imported')}
          <div role="group" class={{ numbered: isNumbered }} aria-label={SUITE_TITLES[suite]}>
            <div class="suite row muted small" aria-hidden="true">
              {SUITE_TITLES[suite]}<span class="push">{entries.length}</span>
            </div>
            {#each entries as entry (entry.name)}
              {const { name, title, id: entryId, code } = $derived(entry)}
              {const matchedNames = $derived(formatList(listMatchedLanguages(entry, searchText), 2))}
              {const isSelected = $derived(name === selectedName)}
              <a
                id={isSelected ? activeOptionId : undefined}
                role="option"
                aria-selected={isSelected}
                tabindex="-1"
                href={formatHref({ screen: 'languages', name })}
                title={code ? `${title}: ${code}` : title}
                {@attach isSelected && scrollToOption}
              >
                {#if isNumbered}
                  {entryId}
                {:else}
                  {#if /^\d+$/.test(entryId)}<span class="id number muted small">{entryId}</span>{/if}
                  <span class="truncate">
                    {#if matchedNames}{matchedNames} <span class="muted">· {title}</span>{:else}{title}{/if}
                  </span>
                  {#if code && /\d/.test(searchText)}<code class="muted truncate">{code}</code>{/if}
                {/if}
              </a>
            {/each}
          </div>
        {/each}
      </div>
    {/if}
  </Await>
</div>

<style>
  .list {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }
  .find {
    padding: var(--space-3) var(--space-3) var(--space-2);
  }
  .none {
    padding: var(--space-3);
  }
  a {
    display: flex;
    flex: none;
    gap: var(--space-2);
    padding: 0 var(--space-3);
    color: var(--text);
    line-height: 28px;
    text-decoration: none;
  }
  a:hover {
    background: var(--surface-hover);
  }
  a:is([aria-selected='true'], [aria-current='true']) {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
  .own {
    padding-block: 2px;
    font-weight: 500;
  }
  .own,
  .options {
    outline-offset: -2px;
  }
  .options {
    overflow-y: auto;
    scroll-padding-top: 28px;
  }
  .suite {
    position: sticky;
    top: 0;
    height: 28px;
    padding: 0 var(--space-3);
    border-block: 1px solid var(--border);
    background: var(--background);
    font-weight: 500;
  }
  .numbered {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(30px, 1fr));
    padding: 0 6px 6px;
  }
  .numbered .suite {
    grid-column: 1 / -1;
    margin: 0 -6px 6px;
  }
  .numbered a {
    justify-content: center;
    padding: 0;
    border-radius: 4px;
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    line-height: 24px;
  }
  .numbered [aria-selected='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .id {
    flex: none;
    width: 24px;
  }
  code {
    flex: 1 1 0;
    font-size: 11px;
    text-align: right;
  }
</style>
