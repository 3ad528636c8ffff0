<script lang="ts">
  import ConstraintSetField from '../components/ConstraintSetField.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import FieldRow from '../components/FieldRow.svelte';
  import LanguageField from '../components/LanguageField.svelte';
  import ValidatedField from '../components/ValidatedField.svelte';
  import FileButton from '../import/FileButton.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import type { RankingQuery } from '../routes.ts';

  let { query, draftKey, error }: { query: RankingQuery; draftKey: string; error: unknown } = $props();

  const TEXT_FIELDS = [
    { key: 'shapes', label: 'Word shapes', placeholder: 'Its own, or 2-5', width: 112 },
    { key: 'without', label: 'Without', placeholder: 'A, B', width: 112 },
    { key: 'fixed', label: 'Fixed rankings', placeholder: 'A >> B; C >> D', width: 190 },
  ] as const;

  const formDraft = $derived(
    getDraft(`${draftKey}/form`, () => ({
      language: '',
      constraints: '',
      shapes: '',
      without: '',
      fixed: '',
      ...query,
    })),
  );
  const form = $derived(formDraft.value);

  async function appendAPrioriRankings([file]: File[]): Promise<void> {
    const { readAPrioriRankings } = await import('../../src-main/formats/a-priori.ts');
    const rankings = await readAPrioriRankings({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    form.fixed = [form.fixed, ...rankings].filter(Boolean).join('; ');
  }

  function submitForm(event: SubmitEvent): void {
    event.preventDefault();
    const submittedQuery = Object.fromEntries(Object.entries(form).map(([key, text]) => [key, text.trim()]));
    // After Back, the fields must describe the analysis that is displayed.
    formDraft.reset();
    navigateToRoute({ screen: 'ranking', ...submittedQuery });
  }
</script>

<form class="stack tight" aria-label="Problem" onsubmit={submitForm}>
  <FieldRow settings={['language', 'constraints', ...TEXT_FIELDS.map(({ key }) => key)]} {error}>
    <LanguageField width={200} {error} bind:value={form.language} />
    <ConstraintSetField width={130} isOptional {error} bind:value={form.constraints} />
    {#each TEXT_FIELDS as { key, label, placeholder, width } (key)}
      <ValidatedField {label} setting={key} {width} {error}>
        {#snippet children(attributes)}
          <input {...attributes} {placeholder} spellcheck="false" bind:value={form[key]} />
        {/snippet}
      </ValidatedField>
    {/each}
    {#snippet actions()}
      <button class="primary">Analyze</button>
      <FileButton class="quiet" onchoose={appendAPrioriRankings}>A-priori file…</FileButton>
    {/snippet}
  </FieldRow>
</form>
