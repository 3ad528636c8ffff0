<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Chip from '../components/Chip.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { hasInformativeTitle, SUITE_TITLES } from '../languages/suite-titles.ts';
  import LanguagePicker from './LanguagePicker.svelte';

  let { selectedLanguages = $bindable(), errorMessage }: { selectedLanguages: string[]; errorMessage?: string } =
    $props();

  const languagesQuery = createQuery(() => callOperation('listLanguages', {}));
  const languagesBySuite = $derived(Map.groupBy(languagesQuery.value ?? [], ({ suite }) => `${suite}:all`));

  function getChipDetail(reference: string): string | undefined {
    const suiteLanguages = languagesBySuite.get(reference);
    if (suiteLanguages) return formatCount(suiteLanguages.length, 'language');
    return languagesQuery.value?.find((entry) => entry.name === reference && hasInformativeTitle(entry))?.title;
  }

  function addLanguage(reference: string): void {
    if (!selectedLanguages.includes(reference)) selectedLanguages = [...selectedLanguages, reference];
  }
</script>

<Panel title="Languages">
  <div class="stack tight">
    <LanguagePicker onpick={addLanguage} />
    <div class="row wrap">
      {#each selectedLanguages as reference (reference)}
        <Chip
          text={reference}
          detail={getChipDetail(reference)}
          onRemove={() =>
            (selectedLanguages = selectedLanguages.filter((selectedReference) => selectedReference !== reference))}
        />
      {/each}
      {#each languagesBySuite as [reference, [{ suite }]] (reference)}
        {#if suite !== 'imported' && !selectedLanguages.includes(reference)}
          <button class="quiet small" onclick={() => addLanguage(reference)}><Plus />All {SUITE_TITLES[suite]}</button>
        {/if}
      {/each}
    </div>
    {#if errorMessage !== undefined}<ErrorMessage error={errorMessage} />{/if}
  </div>
</Panel>
