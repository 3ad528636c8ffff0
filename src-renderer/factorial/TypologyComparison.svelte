<!-- What another typology on the same inputs gains and loses, relative to `typology`. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import { buildComparisonBlocks } from '../../src-main/studies/factorial/format.ts';
  import type { TypologyDetails } from '../../src-main/studies/factorial/execution.ts';
  import { abbreviateId, formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import BlockPanels from './BlockPanels.svelte';
  import { editRequestCopy } from './factorial-draft.ts';
  import type { TypologyOverview } from './language-query.ts';
  import LanguageBrowser from './LanguageBrowser.svelte';

  let { typology, typologies }: { typology: TypologyOverview; typologies: readonly TypologyDetails[] } = $props();

  const candidates = $derived(typologies.filter(({ id, status }) => id !== typology.id && status === 'done'));
  const draft = $derived(
    getDraft<{ otherId?: string; showsGained: boolean }>(`factorial/${typology.id}/comparison`, () => ({
      showsGained: true,
    })),
  );
  const otherId = $derived(
    (
      candidates.find(({ id }) => id === draft.value.otherId) ??
      candidates.find(
        ({ request }) => request.shapes === typology.request.shapes && request.language === typology.request.language,
      ) ??
      candidates.at(0)
    )?.id,
  );
  const comparisonQuery = createQuery(async () => {
    if (otherId === undefined) return undefined;
    const [sides, other] = await Promise.all([
      callOperation('compareFactorialTypologies', { id: typology.id, other: otherId }),
      callOperation('getFactorialTypology', { id: otherId }),
    ]);
    return { sides, other };
  });
</script>

{#if otherId === undefined}
  <EmptyState
    icon={Columns}
    title="A comparison needs a second typology"
    message="Add or leave out a constraint, or move between OT and HG, on the same words."
  >
    <button class="primary" onclick={() => editRequestCopy(typology.request)}>Change a copy of this one</button>
  </EmptyState>
{:else}
  <label class="row">
    <span class="muted">Compare with</span>
    <select bind:value={() => otherId, (id) => (draft.value.otherId = id)}>
      {#each candidates as { id, title } (id)}<option value={id}>{title} ({abbreviateId(id)})</option>{/each}
    </select>
  </label>
  <Await query={comparisonQuery}>
    {#snippet children(comparison)}
      {#if comparison}
        {const { sides, other } = $derived(comparison)}
        {const [lostCount, gainedCount] = $derived(
          sides.map(({ exclusive }) => formatInteger(exclusive.languageCount)),
        )}
        {const [source, excluded] = $derived(draft.value.showsGained ? [other, typology] : [typology, other])}
        <div class="columns" style:--column="380px">
          {#each sides as side, sideIndex (sideIndex)}
            {const caption = $derived(
              sides[0].title === sides[1].title ? `${side.title} (${abbreviateId(side.id)})` : side.title,
            )}
            <div class="stack tight"><BlockPanels blocks={buildComparisonBlocks([{ ...side, title: caption }])} /></div>
          {/each}
        </div>
        <div class="row">
          <SegmentedControl
            label="Difference"
            options={[
              { value: true, label: `Gained: ${gainedCount}` },
              { value: false, label: `Lost: ${lostCount}` },
            ]}
            bind:value={draft.value.showsGained}
          />
          <span class="muted truncate">Only in {source.title}</span>
        </div>
        {#key source.id + excluded.id}<LanguageBrowser typology={source} absentFrom={excluded.id} />{/key}
      {/if}
    {/snippet}
  </Await>
{/if}
