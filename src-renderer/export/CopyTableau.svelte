<!-- Copies a tableau as displayed, including any weights that the user has edited. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { writeHtml } from '../../src-main/presentation/html.ts';
  import { writeLatex } from '../../src-main/presentation/latex/tables.ts';
  import { formatTableauAsTable, type EvaluatedTableau } from '../../src-main/presentation/export/tableau-table.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { copyText } from './clipboard.ts';

  let evaluatedTableau: EvaluatedTableau = $props();

  function copyTableau(isHtml: boolean): Promise<void> {
    const exportDocument = { title: evaluatedTableau.tableau.input, blocks: [formatTableauAsTable(evaluatedTableau)] };
    return copyText(Promise.resolve(isHtml ? writeHtml(exportDocument) : writeLatex(exportDocument, true)), isHtml);
  }
</script>

<button
  class="quiet small"
  aria-label="Copy the tableau as LaTeX"
  onclick={() => runWithErrorToast(() => copyTableau(false))}
>
  <Copy />LaTeX
</button>
<button
  class="quiet small"
  aria-label="Copy the tableau for Word"
  onclick={() => runWithErrorToast(() => copyTableau(true))}
>
  <Copy />Word
</button>
