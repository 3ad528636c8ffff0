<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import {
    parseCodeReference,
    DEFAULT_STRESS_CODE,
    formatCodeReference,
  } from '../../src-main/languages/codes/code-language.ts';
  import { parseVersionReference } from '../../src-main/languages/version-reference.ts';
  import StressCodeLanguage from './StressCodeLanguage.svelte';
  import LanguageDetail from './LanguageDetail.svelte';
  import LanguageList from './LanguageList.svelte';
  import VersionNotice from './VersionNotice.svelte';

  let { name: requestedName }: { name?: string } = $props();

  const lastCode = getDraft('languages/code', () => DEFAULT_STRESS_CODE);
  const name = $derived(requestedName ?? formatCodeReference(lastCode.value));
  const code = $derived(parseVersionReference(name) ? undefined : parseCodeReference(name));
  const catalogueQuery = createQuery(() => callOperation('listLanguages', {}));
  const versionQuery = createQuery(async () =>
    code === undefined ? callOperation('getLanguageVersion', { name }) : undefined,
  );

  $effect(() => {
    if (code !== undefined) lastCode.value = code;
  });

  // A run's stress code opens in the editor, unless it now compiles to another acceptor.
  $effect(() => {
    const version = versionQuery.value;
    if (version?.status === 'current' && parseCodeReference(version.reference) !== undefined)
      navigateToRoute({ screen: 'languages', name: version.reference }, { replace: true });
  });
</script>

<Page title="Languages" subtitle="Stress patterns: their forms, their automata, and how learners fare" fill>
  {#snippet actions()}
    <a class="button" href={formatHref({ screen: 'import' })}><FileInput />Import your own</a>
  {/snippet}
  <div class="panes">
    <LanguageList selectedName={code === undefined ? (versionQuery.value?.reference ?? name) : undefined} />
    <div class="detail stack">
      {#if code !== undefined}
        <StressCodeLanguage {code} />
      {:else}
        <Await query={versionQuery}>
          {#snippet children(version)}
            {#if version}
              {const { language, reference } = $derived(version)}
              {#key reference}
                <LanguageDetail
                  {language}
                  {reference}
                  entry={catalogueQuery.value?.find((entry) => entry.name === reference)}
                >
                  {#if version.status !== 'current'}<VersionNotice {version} />{/if}
                </LanguageDetail>
              {/key}
            {/if}
          {/snippet}
        </Await>
      {/if}
    </div>
  </div>
</Page>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(264px, 24%, 340px) minmax(0, 1fr);
    min-height: 0;
  }
  .detail {
    position: relative;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }
  .detail > :global(*) {
    flex-shrink: 0;
  }
</style>
