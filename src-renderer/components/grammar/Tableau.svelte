<!-- One word's tableau: with weights as in Pater & Prickett's (3) and (4), and otherwise with stars and shading. -->
<script lang="ts">
  import type { InputTableau } from '../../../src-main/analysis/tableau.ts';

  import ConstraintName from './ConstraintName.svelte';
  import { formatCompact, formatDecimal, formatSigned } from '../../../src-main/text/format-numbers.ts';
  import {
    findFatalViolationIndex,
    formatRowLetter,
    formatViolationMarks,
    buildUpdateRows,
  } from '../../../src-main/analysis/tableau-cells.ts';
  import './tableau.css';
  import Word from './Word.svelte';

  interface Props {
    tableau: InputTableau;
    /** The constraints to show, in order. */
    columns: readonly number[];
    weights?: readonly number[];
    /** For a ranking: its strata. Constraints in the same stratum are separated by a dashed line. */
    strata?: readonly (readonly number[])[];
  }
  let { tableau, columns, weights, strata = [] }: Props = $props();

  const { input, constraints, order, rows } = $derived(tableau);
  const hasProbabilities = $derived(rows[0].probability !== undefined);
  const hasData = $derived(rows.some(({ observedProportion }) => observedProportion > 0));
  const sharesStratumWithNext = $derived(
    columns.map((constraintIndex, columnIndex) =>
      strata.some((stratum) => stratum.includes(constraintIndex) && stratum.includes(columns[columnIndex + 1])),
    ),
  );
</script>

<table class={['tableau', { probable: hasProbabilities }]} aria-label="Tableau of {input}">
  <thead>
    <tr>
      <th scope="col" class="corner"><Word text={input} /></th>
      {#each columns as constraintIndex, columnIndex (columnIndex)}
        <th scope="col" class={{ level: sharesStratumWithNext[columnIndex] }}>
          <ConstraintName name={constraints[constraintIndex]} isHeading />
          {#if weights}<span class="beneath">{formatCompact(weights[constraintIndex])}</span>{/if}
        </th>
      {/each}
      {#if weights}<th scope="col" class="total harmony">Harmony</th>{/if}
      {#if hasProbabilities}<th scope="col" class="probability">Probability</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, rowIndex (rowIndex)}
      {const fatalViolationIndex = $derived(findFatalViolationIndex(tableau, row))}
      {const isWrong = $derived(row.isWinner && hasData && row.observedProportion === 0)}
      <tr class={{ wins: row.isWinner, wrong: isWrong }}>
        <th scope="row">
          <div class="candidate">
            <span class="muted">{formatRowLetter(rowIndex)}.</span>
            <span class="hand" title={row.isWinner ? 'Wins' : undefined}>{row.isWinner ? '☞' : ''}</span>
            <Word text={row.parse} {isWrong} />
            <span class="observed" title={row.observedProportion > 0 ? `Sounds like ${row.form}` : undefined}>
              {row.observedProportion > 0 ? '✓' : ''}{row.observedProportion % 1 > 0
                ? ` ${formatDecimal(row.observedProportion)}`
                : ''}
            </span>
          </div>
        </th>
        {#each columns as constraintIndex, columnIndex (columnIndex)}
          {#if weights}
            <td>{row.violations[constraintIndex] === 0 ? '' : formatCompact(-row.violations[constraintIndex])}</td>
          {:else}
            <td
              class={{
                level: sharesStratumWithNext[columnIndex],
                moot: fatalViolationIndex >= 0 && order.indexOf(constraintIndex) > fatalViolationIndex,
              }}
            >
              {formatViolationMarks(
                row.violations[constraintIndex],
                order[fatalViolationIndex] === constraintIndex ? rows[0].violations[constraintIndex] : undefined,
              )}
            </td>
          {/if}
        {/each}
        {#if row.harmony !== undefined}<td class="total harmony">{formatDecimal(row.harmony)}</td>{/if}
        {#if row.probability !== undefined}
          <td class="probability">
            {formatDecimal(row.probability)}
            {#if row.parseProbability !== undefined}<span class="muted">
                ({formatDecimal(row.parseProbability)})
              </span>{/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    {#each buildUpdateRows(tableau) as { title, values } (title)}
      <tr>
        <th scope="row">{title}</th>
        {#each columns as constraintIndex, columnIndex (columnIndex)}<td
            class={{ muted: formatSigned(values[constraintIndex]) === '0' }}
          >
            {formatSigned(values[constraintIndex])}
          </td>{/each}
        <td class="total harmony"></td><td class="probability"></td>
      </tr>
    {/each}
  </tfoot>
</table>

<style>
  .candidate {
    display: grid;
    grid-template-columns: 16px 22px 1fr auto;
    align-items: baseline;
  }
  .hand {
    font-size: 17px;
    line-height: 1;
  }
  .observed {
    padding-left: var(--space-2);
    color: var(--success);
  }
  .wins {
    background: var(--accent-soft);
  }
  .wrong {
    background: var(--failure-soft);
  }
  .moot {
    background: var(--surface-sunken);
    color: var(--text-muted);
  }
  table.tableau .level {
    border-right-style: dashed;
  }

  .harmony,
  .probability {
    position: sticky;
    right: calc(-1 * var(--space-3));
    background: inherit;
  }
  .harmony {
    text-align: right;
  }
  .probable .harmony {
    right: calc(96px - var(--space-3));
  }
  table.tableau .probability {
    width: 96px;
    min-width: 96px;
    max-width: 96px;
    text-align: left;
  }
  tfoot tr:first-child > * {
    border-top: 1px solid var(--text-muted);
  }
  tfoot tr:last-child > :not(.muted) {
    font-weight: 700;
  }
</style>
