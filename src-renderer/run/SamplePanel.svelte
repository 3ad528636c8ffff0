<!-- What the learner of a sampled run heard. Renders nothing for any other run. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { drawRunSample } from '../../src-main/languages/sampling/run-sample.ts';
  import { buildLanguageTeacher } from '../../src-main/languages/sampling/teacher.ts';
  import { getSampleReport } from '../../src-main/learners/sampling/sample-report.ts';
  import { listSampleColumns, listSampleRows } from '../../src-main/presentation/format-sample.ts';
  import type { OperationOutput } from '../api.ts';
  import DataTable from '../components/DataTable.svelte';
  import { formatHref } from '../routes.ts';

  let { detail }: { detail: OperationOutput<'getRun'> } = $props();

  const { run, language, setup } = $derived(detail);
  // A run without a report may have failed to draw its sample.
  const sample = $derived(getSampleReport(run.outcome) && drawRunSample(language, setup));
</script>

{#if sample}
  <DataTable
    title="The sample"
    note="The learner saw only these tokens, and is judged on the language"
    columns={listSampleColumns(run.outcome)}
    rows={listSampleRows(buildLanguageTeacher(language, setup), sample, run.outcome)}
    maxHeight={220}
  >
    {#snippet actions()}
      <a class="button small" href={formatHref({ screen: 'experiment', language: `sample:${run.id}` })}>
        <FlaskConical />Run learners on it
      </a>
    {/snippet}
  </DataTable>
{/if}
