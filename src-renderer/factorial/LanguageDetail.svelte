<!-- One language of a typology: its forms, and each structure's footings and grammar. -->
<script lang="ts">
  import {
    formatRankingCount,
    formatStructureGrammar,
    LANGUAGE_COLUMNS,
  } from '../../src-main/studies/factorial/format.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { formatHref } from '../routes.ts';
  import type { TypologyOverview } from './language-query.ts';
  import Winners from './Winners.svelte';

  let { typology, number }: { typology: TypologyOverview; number: number } = $props();

  const languageQuery = createQuery(() => callOperation('getFactorialLanguage', { id: typology.id, number }));

  /** The constraints that `ranking` lacks are disabled, or are the unused members of one-of groups. */
  const formatRankingHref = (reference: string, ranking: readonly string[]): string =>
    formatHref({
      screen: 'ranking',
      language: reference,
      constraints: typology.constraintSet,
      without: typology.allConstraints.filter((name) => !ranking.includes(name)).join(', '),
      fixed: typology.fixed
        .filter((pair) => pair.every((name) => ranking.includes(name)))
        .map((pair) => pair.join(' >> '))
        .join('; '),
    });
</script>

<Await query={languageQuery}>
  {#snippet children(language)}
    {const { reference, forms, structures } = $derived(language)}
    {const structureDraft = $derived(getDraft(`${reference}/structure`, () => 0))}
    {const structure = $derived(structures[structureDraft.value])}
    {const hasHiddenStructure = $derived(String(structure.parses) !== String(forms))}
    <Panel title="Language {formatInteger(language.number)}" maxHeight={500} flush>
      {#snippet actions()}
        {#if structure.ranking}
          <a class="button quiet small" href={formatRankingHref(reference, structure.ranking)}>Entailed rankings</a>
        {/if}
        <a class="button quiet small" href={formatHref({ screen: 'languages', name: reference })}>Open in Languages</a>
      {/snippet}
      <dl class="facts">
        {#if language.attested?.length}
          <dt>{LANGUAGE_COLUMNS.attested.title}</dt>
          <dd>{LANGUAGE_COLUMNS.attested.getValue(language)}</dd>
        {/if}
        {#if structures.length > 1}
          <dt>Structure</dt>
          <dd>
            <select aria-label="Structure" bind:value={structureDraft.value}>
              {#each structures.keys() as index (index)}
                <option value={index}>{index + 1} of {structures.length}</option>
              {/each}
            </select>
          </dd>
        {/if}
        {#if language.rankingCount !== null}
          <dt>{LANGUAGE_COLUMNS.rankingCount.title}</dt>
          <dd>
            {formatRankingCount(structure.rankingCount)}
            {#if structures.length > 1}
              <span class="muted">of the language’s {formatRankingCount(language.rankingCount)}</span>
            {/if}
          </dd>
        {/if}
        <dt>One grammar</dt>
        <!-- A weight stays on the line of its constraint. -->
        <dd><ConstraintName name={formatStructureGrammar(structure).replace(/ (?=\d+(,|$))/g, '\u00a0')} /></dd>
      </dl>
      <table class="data" aria-label="Forms and footings">
        <thead>
          <tr>
            {#if !typology.hasWordShapes}<th scope="col">Input</th>{/if}
            <th scope="col">Form</th>
            {#if hasHiddenStructure}<th scope="col">Footing</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each forms as winners, inputIndex (inputIndex)}
            <tr>
              {#if !typology.hasWordShapes}<th scope="row" class="form">{typology.inputs[inputIndex].input}</th>{/if}
              <td><Winners {winners} /></td>
              {#if hasHiddenStructure}
                <td>
                  <Winners
                    winners={structure.parses[inputIndex]}
                    referenceParse={structureDraft.value > 0 ? structures[0].parses[inputIndex][0] : undefined}
                  />
                </td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </Panel>
  {/snippet}
</Await>

<style>
  dl {
    padding: var(--space-3);
    border-bottom: 1px solid var(--border);
  }
</style>
