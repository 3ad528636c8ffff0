<!-- A filtered page of a typology's languages, beside the selected one. -->
<script lang="ts">
  import { buildCell, buildTable } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { abbreviateClasses, summarizeClasses } from '../../src-main/presentation/format-classes.ts';
  import { CLASS_COLUMNS, createFormColumn, LANGUAGE_COLUMNS } from '../../src-main/studies/factorial/format.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import CsvButton from '../components/CsvButton.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { getLanguageQueryDraft, listWinnerConditions, type TypologyOverview } from './language-query.ts';
  import LanguageDetail from './LanguageDetail.svelte';
  import LanguageFilters from './LanguageFilters.svelte';
  import Pager from './Pager.svelte';
  import { resetParentScroll } from './reset-scroll.ts';
  import SelectionStudies from './SelectionStudies.svelte';
  import Winners from './Winners.svelte';

  /** With `absentFrom`, only the languages that the typology with that id lacks are listed. */
  let { typology, absentFrom }: { typology: TypologyOverview; absentFrom?: string } = $props();

  const PAGE_SIZE = 100;
  /** A larger selection is exported one page at a time. */
  const MAX_EXPORT_ROW_COUNT = 20_000;

  const { id, inputs, hasWordShapes } = $derived(typology);
  const hasRankingCounts = $derived(typeof typology.counts?.totalRankingCount === 'string');
  const queryDraft = $derived(getLanguageQueryDraft(id, absentFrom));
  const inputDraft = $derived(getDraft(`factorial/${id}/input`, () => inputs.length - 1));
  const query = $derived(queryDraft.value);
  const filter = $derived({
    id,
    forms: listWinnerConditions(query, 'forms'),
    parses: listWinnerConditions(query, 'parses'),
    attested: query.isAttested,
    classes: { ...query.classFilter },
    absentFrom,
  });
  const languageNoun = $derived(
    query.isAttested === undefined ? 'language' : `${query.isAttested ? 'attested' : 'unattested'} language`,
  );
  const pageQuery = createQuery(() =>
    callOperation('listFactorialLanguages', { ...filter, offset: query.pageIndex * PAGE_SIZE, limit: PAGE_SIZE }),
  );
  const classifiedCount = $derived(pageQuery.value?.classifiedCount ?? 0);
  const selectedNumber = $derived(query.selectedNumber ?? pageQuery.value?.rows.at(0)?.number);
  /** The selected input, after the one before it. */
  const displayedInputIndices = $derived([...new Set([(inputDraft.value || inputs.length) - 1, inputDraft.value])]);

  function selectAdjacentRow(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const row = event.currentTarget.closest('tr');
    const adjacentRow = event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
    adjacentRow?.querySelector('button')?.focus();
    adjacentRow?.querySelector('button')?.click();
  }

  async function buildCsvRows(isPageOnly: boolean) {
    const { rows } = await callOperation('listFactorialLanguages', {
      ...filter,
      offset: isPageOnly ? query.pageIndex * PAGE_SIZE : 0,
      limit: isPageOnly ? PAGE_SIZE : MAX_EXPORT_ROW_COUNT,
    });
    const formColumns = inputs.map(({ input }, inputIndex) => createFormColumn(input, inputIndex));
    return listTableValues(
      buildTable(
        '',
        [...Object.values(LANGUAGE_COLUMNS), ...formColumns, ...(classifiedCount > 0 ? CLASS_COLUMNS : [])],
        rows,
      ),
    );
  }
</script>

<LanguageFilters {typology} {classifiedCount} bind:query={queryDraft.value} bind:inputIndex={inputDraft.value} />
<Await query={pageQuery}>
  {#snippet children({ total, rows })}
    {const isPageOnly = $derived(total > MAX_EXPORT_ROW_COUNT)}
    {const focusableNumber = $derived((rows.find(({ number }) => number === selectedNumber) ?? rows.at(0))?.number)}
    <SelectionStudies
      {typology}
      question="Do the listed languages survive learning?"
      noun={languageNoun}
      totalCount={total}
      listNumbers={(limit) => callOperation('listFactorialLanguageNumbers', { ...filter, limit })}
    />
    <div class="panes">
      <Panel title={formatCount(total, languageNoun)} maxHeight={500} flush>
        {#snippet actions()}
          <Pager bind:pageIndex={queryDraft.value.pageIndex} pageSize={PAGE_SIZE} totalCount={total} />
          {#if total > 0}
            {#if isPageOnly}<span class="muted small">This page:</span>{/if}
            <CsvButton
              name={isPageOnly ? `Languages, page ${query.pageIndex + 1}` : 'Languages'}
              getRows={() => buildCsvRows(isPageOnly)}
            />
          {/if}
        {/snippet}
        <table class="data" aria-label="Languages" {@attach resetParentScroll(() => rows)}>
          <thead>
            <tr>
              <th scope="col" class="number">No.</th>
              {#if hasRankingCounts}<th scope="col" class="number">{LANGUAGE_COLUMNS.rankingCount.title}</th>{/if}
              {#each displayedInputIndices as inputIndex (inputIndex)}
                <th scope="col" class="form">{inputs[inputIndex].input}</th>
              {/each}
              {#if classifiedCount > 0}<th scope="col">Least classes</th>{/if}
              {#if hasWordShapes}<th scope="col">{LANGUAGE_COLUMNS.attested.title}</th>{/if}
            </tr>
          </thead>
          <tbody>
            {#each rows as row (row.number)}
              <tr
                class={{ selected: row.number === selectedNumber }}
                onclick={() => (query.selectedNumber = row.number)}
              >
                <th scope="row" class="number">
                  <button
                    class="quiet small"
                    aria-label="Language {formatInteger(row.number)}"
                    aria-current={row.number === selectedNumber}
                    tabindex={row.number === focusableNumber ? 0 : -1}
                    onkeydown={selectAdjacentRow}
                  >
                    {formatInteger(row.number)}
                  </button>
                </th>
                {#if hasRankingCounts}<td class="number">{buildCell(LANGUAGE_COLUMNS.rankingCount, row).text}</td>{/if}
                {#each displayedInputIndices as inputIndex (inputIndex)}
                  <td><Winners winners={row.forms[inputIndex]} /></td>
                {/each}
                {#if classifiedCount > 0}
                  <td class={['classes', { muted: !row.classes }]} title={row.classes && summarizeClasses(row.classes)}>
                    {row.classes ? abbreviateClasses(row.classes) : 'Not classified'}
                  </td>
                {/if}
                {#if hasWordShapes}
                  {const { text } = $derived(buildCell(LANGUAGE_COLUMNS.attested, row))}
                  <td class="attested truncate" title={text}>{text}</td>
                {/if}
              </tr>
            {:else}
              <tr><td colspan="6" class="muted">No language matches.</td></tr>
            {/each}
          </tbody>
        </table>
      </Panel>
      {#if selectedNumber !== undefined}<LanguageDetail {typology} number={selectedNumber} />{/if}
    </div>
  {/snippet}
</Await>

<style>
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
    gap: var(--space-4);
  }
  @media (width < 1200px) {
    .panes {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  tbody tr {
    cursor: pointer;
  }
  th,
  td {
    padding-inline: var(--space-2);
  }
  thead .number {
    width: 0;
  }
  tbody button {
    margin-right: calc(-1 * var(--space-2));
    scroll-margin-top: calc(2 * var(--row-height));
  }
  tbody button[aria-current='true'] {
    color: var(--text);
    font-weight: 700;
  }
  .classes {
    white-space: nowrap;
  }
  .attested {
    width: 100%;
    max-width: 0;
  }
</style>
