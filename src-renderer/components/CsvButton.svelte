<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { CellValue } from '../../src-main/presentation/blocks.ts';
  import { writeCsv } from '../../src-main/presentation/csv.ts';
  import { saveFile } from './save-file.ts';
  import { runWithErrorToast } from './toasts.svelte.ts';

  type Rows = readonly (readonly CellValue[])[];
  let { name, getRows }: { name: string; getRows: () => Rows | Promise<Rows> } = $props();

  /** Excel reads a file as UTF-8 only if it starts with this. */
  const BYTE_ORDER_MARK = '\uFEFF';

  async function saveCsv(): Promise<void> {
    saveFile(`${name}.csv`, new Blob([BYTE_ORDER_MARK, writeCsv(await getRows())], { type: 'text/csv' }));
  }
</script>

<button class="quiet small" aria-label="Save {name} as CSV" onclick={() => runWithErrorToast(saveCsv)}>
  <Download />CSV
</button>
