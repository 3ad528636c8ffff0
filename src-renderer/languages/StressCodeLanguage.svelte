<!--
  Shows the language of a stress code, updated on each keystroke. While `code` is invalid, it shows the last valid
  language.
-->
<script lang="ts">
  import type { Language } from '../../src-main/languages/language.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import {
    buildCodeLanguageData,
    DEFAULT_STRESS_CODE,
    formatCodeReference,
  } from '../../src-main/languages/codes/code-language.ts';
  import StressCodeEditor from './StressCodeEditor.svelte';
  import LanguageDetail from './LanguageDetail.svelte';

  let { code }: { code: string } = $props();

  const buildCodeLanguage = (codeText: string): Language => ({
    name: formatCodeReference(codeText),
    title: 'Your own stress code',
    ...buildCodeLanguageData(codeText),
  });

  let lastValidLanguage: Language | undefined;
  const { language, error } = $derived.by(() => {
    try {
      lastValidLanguage = buildCodeLanguage(code.trim());
      return { language: lastValidLanguage, error: undefined };
    } catch (error) {
      return { language: lastValidLanguage ?? buildCodeLanguage(DEFAULT_STRESS_CODE), error };
    }
  });

  const navigateToCode = (codeText: string): void =>
    navigateToRoute({ screen: 'languages', name: formatCodeReference(codeText) }, { replace: true });
</script>

<LanguageDetail {language} isOutdated={error !== undefined}>
  <StressCodeEditor bind:code={() => code, navigateToCode} {error} />
</LanguageDetail>
