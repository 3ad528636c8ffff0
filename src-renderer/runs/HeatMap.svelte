<script lang="ts">
  import { createLanguageLabeler, createVariantLabeler } from '../../src-main/analysis/condition-groups.ts';
  import { countResults } from '../../src-main/analysis/success-counts.ts';
  import type { StoredCondition } from '../../src-main/archive/conditions.ts';
  import type { ConditionSummary } from '../../src-main/archive/runs.ts';
  import { buildRunTotals, type RunTotal } from '../../src-main/presentation/format-totals.ts';
  import { CHAIN_SUCCESS_SCOPE, VARIABLE_SUCCESS_SCOPE } from '../../src-main/presentation/success-scope.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import Figure from '../components/figures/Figure.svelte';
  import { formatHref, type RunsQuery } from '../routes.ts';
  import { splitIntoBands, computeHeatLevel, formatSuccessRate, getSuitePrefix } from './heat-bands.ts';
  import { narrowQueryToTotal } from './total-query.ts';

  interface Props {
    summaries: readonly ConditionSummary[];
    /** The query that produced `summaries`. */
    query: RunsQuery;
    /** The conditions to lay out, including those that have no runs yet. */
    plannedConditions?: readonly StoredCondition[];
  }
  let { summaries, query, plannedConditions }: Props = $props();

  const LEGEND = ['None', 'Up to ⅓', 'Up to ⅔', 'Most', 'All'];
  const MAX_LABEL_LENGTH = 48;

  /** Elides the middle, because labels that share a learner differ at the end. */
  const truncateLabel = (label: string): string =>
    label.length > MAX_LABEL_LENGTH
      ? `${label.slice(0, MAX_LABEL_LENGTH / 2)}…${label.slice(-MAX_LABEL_LENGTH / 2)}`
      : label;

  let width = $state(0);
  const conditions = $derived(plannedConditions ?? summaries.map(({ condition }) => condition));
  const getLanguageLabel = $derived(createLanguageLabeler(conditions));
  const rows = $derived.by(() => {
    const getVariantLabel = createVariantLabeler(conditions);
    const summariesByVariant = Map.groupBy(summaries, ({ condition }) => getVariantLabel(condition));
    return Array.from(Map.groupBy(conditions, getVariantLabel), ([label, variantConditions]) => ({
      label,
      expectedLanguages: new Set(variantConditions.map(getLanguageLabel)),
      cells: new Map(
        buildRunTotals(summariesByVariant.get(label) ?? [], getLanguageLabel).map((cell) => [cell.label, cell]),
      ),
    }));
  });
  const hasChains = $derived(conditions.some(({ changes }) => changes.generations !== undefined));
  const scopeText = $derived([VARIABLE_SUCCESS_SCOPE, ...(hasChains ? [CHAIN_SUCCESS_SCOPE] : [])].join(' '));
  const languageLabels = $derived([...new Set(conditions.map(getLanguageLabel))]);
  const rowHeadings = $derived([
    ...rows.map(({ label }) => truncateLabel(label)),
    ...new Set(languageLabels.map(getSuitePrefix)),
  ]);
  const labelWidth = $derived(20 + 6.4 * Math.max(8, ...rowHeadings.map(({ length }) => length)));
  const bands = $derived(splitIntoBands(languageLabels, width - labelWidth));

  function formatTooltip(variantLabel: string, cell: RunTotal): string {
    const resultCount = countResults(cell);
    const clauses = [
      ...(resultCount > 0 ? [`${formatInteger(cell.successes)} of ${formatCount(resultCount, 'run')} succeeded`] : []),
      ...(cell.noResults > 0 ? [`${formatCount(cell.noResults, 'run')} with no result`] : []),
    ];
    return `${cell.label}, ${variantLabel}: ${clauses.join('; ')}`;
  }

  const getCsvRows = (): (string | number)[][] => [
    ['Language', 'Learner', 'Runs', 'Successes', 'No result'],
    ...rows.flatMap(({ label, cells }) =>
      [...cells].map(([language, cell]) => [language, label, countResults(cell), cell.successes, cell.noResults]),
    ),
  ];
</script>

<Figure
  title="Success by language and learner"
  note="✓ if every run succeeds, otherwise the per cent that do; – if no run has a result"
  name="success"
  getRows={getCsvRows}
>
  <div class="bands" bind:clientWidth={width}>
    {#each width > 0 ? bands : [] as { prefix, languages, columnWidth } (languages[0])}
      <table style:width="{labelWidth + languages.length * columnWidth}px">
        <thead>
          <tr>
            <th scope="col" style:width="{labelWidth}px" class="suite">
              {#if prefix}{prefix}{:else}<span class="visually-hidden">Learner</span>{/if}
            </th>
            {#each languages as language (language)}
              <th scope="col" class="truncate" title={language}>{language.slice(prefix.length)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows.filter( ({ expectedLanguages }) => languages.some( (language) => expectedLanguages.has(language) ) ) as { label, cells, expectedLanguages } (label)}
            <tr>
              <th scope="row" title={label}>{truncateLabel(label)}</th>
              {#each languages as language (language)}
                {const cell = $derived(cells.get(language))}
                <td>
                  {#if cell}
                    {const resultCount = $derived(countResults(cell))}
                    <a
                      href={formatHref({ screen: 'runs', ...narrowQueryToTotal(query, cell), language })}
                      title={formatTooltip(label, cell)}
                      data-heat={resultCount > 0 ? computeHeatLevel(cell.successes, resultCount) : undefined}
                    >
                      {resultCount > 0 ? formatSuccessRate(cell.successes, resultCount) : '–'}
                    </a>
                  {:else if expectedLanguages.has(language)}
                    <span class="pending" title="{language}, {label}: its runs are missing"></span>
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
    <div class="legend row muted small" style:margin-left="{labelWidth + 1}px">
      {#each LEGEND as legendLabel, heatLevel (legendLabel)}<span class="swatch" data-heat={heatLevel}></span><span>
          {legendLabel}
        </span>{/each}
    </div>
    <p class="muted small" style:margin-left="{labelWidth + 1}px">{scopeText}</p>
  </div>
</Figure>

<style>
  .bands {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  table {
    border-spacing: 0;
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }
  th,
  td {
    padding: 1px;
    font-weight: 400;
    text-align: center;
  }
  thead th {
    color: var(--text-muted);
    font-size: 11px;
  }
  tbody th,
  .suite {
    padding-right: var(--space-3);
    overflow-wrap: anywhere;
    line-height: 1.2;
    text-align: right;
  }
  a {
    display: block;
    border-radius: 3px;
    color: var(--text);
    line-height: 24px;
  }
  .pending {
    display: block;
    height: 24px;
    border: 1px dashed var(--border-strong);
    border-radius: 3px;
  }
  a:hover {
    box-shadow: inset 0 0 0 1px var(--text);
    text-decoration: none;
  }
  .legend {
    gap: var(--space-1);
    margin-top: var(--space-2);
  }
  .swatch {
    width: 12px;
    height: 12px;
    border-radius: 3px;
  }
  .swatch:not(:first-child) {
    margin-left: var(--space-2);
  }
  [data-heat='0'] {
    background: var(--heat-0);
  }
  [data-heat='1'] {
    background: var(--heat-1);
  }
  [data-heat='2'] {
    background: var(--heat-2);
  }
  [data-heat='3'] {
    background: var(--heat-3);
  }
  [data-heat='4'] {
    color: var(--success);
    background: var(--heat-4);
  }
</style>
