<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import { canonicalizeStressForms } from '../../src-main/formats/lists/stress-forms.ts';
  import type { CatalogueEntry } from '../../src-main/languages/catalogue.ts';
  import { formatCodeReference, parseCodeReference } from '../../src-main/languages/codes/code-language.ts';
  import { listForms } from '../../src-main/languages/conversions.ts';
  import type { Language } from '../../src-main/languages/language.ts';
  import { catchInputError } from '../../src-main/text/input-error.ts';
  import ExportMenu from '../export/ExportMenu.svelte';
  import { formatHref } from '../routes.ts';
  import LanguageProfile from './LanguageProfile.svelte';
  import LanguageStudies from './LanguageStudies.svelte';

  interface Props {
    language: Language;
    /** What operations and links call `language`. It differs from its name for an archived version. */
    reference?: string;
    entry?: CatalogueEntry;
    /** Whether `language` no longer matches the typed code. If so, the content is dimmed and inert. */
    isOutdated?: boolean;
    /** Rendered below the heading. */
    children?: Snippet;
  }
  let { language, reference = language.name, entry, isOutdated = false, children }: Props = $props();
  const { title, description, tableaux } = $derived(language);
  const forms = $derived(catchInputError(() => listForms(language)).value);
  const isEditable = $derived(!tableaux && forms !== undefined && canonicalizeStressForms(forms) !== undefined);
</script>

<header class="row wrap">
  <h2 class="truncate" {title}>{title}</h2>
  {#if reference !== title && parseCodeReference(reference) === undefined}
    <code class="muted truncate" title={reference}>{reference}</code>
  {/if}
  <div class={['steps row push', { outdated: isOutdated }]} inert={isOutdated}>
    <ExportMenu selection={{ language: { ...language, name: reference } }} />
    {#if isEditable}
      <a
        class="button"
        href={formatHref({ screen: 'import', edit: reference })}
        title="Change the stress of some words, and save that as your own language"
      >
        <Pencil />Edit
      </a>
    {/if}
    <a class="button primary" href={formatHref({ screen: 'experiment', language: reference })}>
      <FlaskConical />Run learners
    </a>
  </div>
</header>
{@render children?.()}

<div class={['stack', { outdated: isOutdated }]} inert={isOutdated}>
  <p class="prose">{description}</p>
  {#if entry && (entry.code ?? entry.type)}
    <dl class="facts">
      {#if entry.code}
        <dt>Code</dt>
        <dd>
          <code>{entry.code}</code>
          <a class="edit" href={formatHref({ screen: 'languages', name: formatCodeReference(entry.code) })}>
            Edit the code
          </a>
        </dd>
      {/if}
      {#if entry.type}
        <dt>Type</dt>
        <dd>{entry.type}</dd>
      {/if}
      {#if entry.languages.length > 0}
        <dt>Found in</dt>
        <dd class="prose">
          {#if entry.languages.length > 8}
            <details>
              <summary>{entry.languages.length} languages</summary>
              {entry.languages.join(' · ')}
            </details>
          {:else}
            {entry.languages.join(' · ')}
          {/if}
        </dd>
      {/if}
    </dl>
  {/if}
  {#if forms}<LanguageStudies {language} {reference} isImported={entry?.suite === 'imported'} />{/if}
  <LanguageProfile {language} {reference} />
</div>

<style>
  h2 {
    font-size: var(--text-title);
    letter-spacing: -0.01em;
  }
  code.muted {
    padding-top: 3px;
  }
  .steps {
    flex: none;
  }
  .edit {
    margin-left: var(--space-2);
  }
  .outdated {
    opacity: 0.4;
  }
</style>
