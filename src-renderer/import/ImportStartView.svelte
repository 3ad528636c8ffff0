<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import EmptyState from '../components/EmptyState.svelte';
  import Panel from '../components/Panel.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import FileButton from './FileButton.svelte';
  import ImportedLanguages from './ImportedLanguages.svelte';
  import { loadSampleFile } from './samples.ts';
  import { uploadState } from './upload.svelte.ts';

  const SAMPLE_FORMATS = [
    {
      title: 'Word list',
      description: 'IPA, accents or stress digits',
      excerpt: 'rosa     ˈrosa\namīcus   aˈmiːkus\nterra    ˈterra',
      fileName: 'latin-words.tsv',
    },
    {
      title: 'Forms',
      description: 'One a line, with or without counts',
      excerpt: '[L1 L]       120\n[L H1 L]      31\n[L2 L L1 L]   18',
      fileName: 'penult-forms.txt',
    },
    {
      title: 'Tableaux',
      description: 'OTSoft, Praat, maxent.ot, HGR and more',
      excerpt: '             *Voice  Ident\nrad  rat  1          1\n     rad     1',
      fileName: 'final-devoicing.txt',
    },
    {
      title: 'Acceptor',
      description: "AT&T, or Heinz's database",
      excerpt: '0  0  L\n0  2  L1\n2',
      fileName: 'no-clash.att',
    },
  ];

  async function openSample(fileName: string): Promise<void> {
    await uploadState.openFiles([await loadSampleFile(fileName)]);
  }
</script>

<div class="start stack">
  <div class="zone">
    <EmptyState
      icon={FileUp}
      title="Drop a file here, or paste from a spreadsheet"
      message="Text, CSV or .xlsx. You see a preview before anything is stored. Drop a Praat grammar together with its data."
    >
      <FileButton class="primary" multiple onchoose={(files) => uploadState.openFiles(files)}>Choose a file</FileButton>
      <button onclick={() => uploadState.setPastedText('')}>Type or paste text</button>
    </EmptyState>
  </div>
  <div class="columns">
    {#each SAMPLE_FORMATS as { title, description, excerpt, fileName } (title)}
      <Panel {title}>
        {#snippet actions()}
          <button
            class="quiet small"
            aria-label="Try a sample: {title}"
            onclick={() => runWithErrorToast(() => openSample(fileName))}
          >
            Try a sample
          </button>
        {/snippet}
        <pre>{excerpt}</pre>
        <p class="muted small">{description}</p>
      </Panel>
    {/each}
  </div>
  <ImportedLanguages />
</div>

<style>
  .start {
    --column: 230px;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }
  .start > :global(*) {
    flex-shrink: 0;
  }
  .zone {
    padding: var(--space-4);
    border: 1.5px dashed var(--border-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  pre {
    margin: 0 0 var(--space-2);
  }
</style>
