<!-- FtBin ≫ {Parse, NonFin} ≫ WSP -->
<script lang="ts">
  import ConstraintName from './ConstraintName.svelte';

  let { constraints, strata }: { constraints: readonly string[]; strata: readonly (readonly number[])[] } = $props();

  const stratumTexts = $derived(
    strata.map((stratum) => {
      const names = stratum.map((constraintIndex) => constraints[constraintIndex]).join(', ');
      return stratum.length > 1 ? `{${names}}` : names;
    }),
  );
</script>

<p><ConstraintName name={stratumTexts.join(' ≫ ')} /></p>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
