<script lang="ts">
  import type { ImportPreview } from '../../src-main/formats/preview.ts';
  import Panel from '../components/Panel.svelte';

  let { prior }: { prior: NonNullable<ImportPreview['prior']> } = $props();
</script>

<Panel title="Prior" note="Importing enters it under MaxEnt in the Experiment form" maxHeight={220} flush>
  <table class="data" aria-label="Prior">
    <thead>
      <tr>
        <th scope="col">Constraint</th>
        <th scope="col" class="number">μ</th>
        <th scope="col" class="number">σ</th>
      </tr>
    </thead>
    <tbody>
      {#each Object.entries(prior.mu) as [name, mu] (name)}
        <tr>
          <td><span class="constraint">{name}</span></td>
          <td class="number">{mu}</td>
          <td class="number">{Number(prior.sigma[name].toPrecision(6))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>
