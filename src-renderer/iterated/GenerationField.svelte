<script lang="ts">
  interface Props {
    generation: number;
    generationCount: number;
    /** Receives an integer from 1 to `generationCount`. */
    onChange: (generation: number) => void;
  }
  let { generation, generationCount, onChange }: Props = $props();

  function commitValue({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const typedGeneration = Number.isNaN(currentTarget.valueAsNumber) ? generation : currentTarget.valueAsNumber;
    currentTarget.valueAsNumber = Math.max(1, Math.min(generationCount, Math.round(typedGeneration)));
    onChange(currentTarget.valueAsNumber);
  }
</script>

<label class="row small muted">
  Generation
  <input type="number" min="1" max={generationCount} value={generation} onchange={commitValue} />
</label>

<style>
  input {
    width: 84px;
  }
</style>
