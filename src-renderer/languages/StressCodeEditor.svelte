<script lang="ts">
  import ErrorMessage from '../components/ErrorMessage.svelte';

  let { code = $bindable(), error }: { code: string; error: unknown } = $props();

  const EXAMPLES = [
    ['2R', 'Penult'],
    ['23/3R', 'Latin rule'],
    ['12..89/9L', 'Leftmost heavy'],
    ['1L;i2@1L, no 1R', 'Alternating'],
    ["12/2R;i('H,'LL)R", 'Moraic trochees'],
  ];
  const NOTATION = [
    ['MAIN;SECONDARY;RESTRICTIONS', 'The last two parts may be left out'],
    ['1L, 3R', 'Positions, counted from the left or right edge; 9 is the farthest'],
    ['12/2R', 'A heavy syllable at 1 or else 2; failing that, any syllable at 2'],
    ['12..89', 'Every position in between'],
    ['i2@1L, i3@mR', 'Secondary stress on every second or third syllable, from an edge or the main stress'],
    ["i('H,'LL)R", 'Secondary stress on the heads of these feet, built from that edge'],
    ['H, no 1R', 'Secondary stress on every heavy syllable; none on the last'],
    ['2R (3+), 1L (2-)', 'Rules for words of certain lengths'],
    ['no light monosyllables', 'A restriction on which words exist'],
  ];
</script>

<div class="stack tight">
  <input
    class="code"
    aria-label="Stress code"
    aria-invalid={error !== undefined}
    autocomplete="off"
    spellcheck="false"
    placeholder="12/2R"
    bind:value={code}
  />
  <div class="row wrap">
    {#each EXAMPLES as [example, label] (example)}
      <button class="small" title={example} aria-pressed={code === example} onclick={() => (code = example)}>
        {label}
      </button>
    {/each}
  </div>
  <details class="small">
    <summary>The notation in brief</summary>
    <dl class="facts">
      {#each NOTATION as [syntax, description] (syntax)}
        <dt><code>{syntax}</code></dt>
        <dd>{description}</dd>
      {/each}
    </dl>
  </details>
  {#if error !== undefined}<ErrorMessage {error} />{/if}
</div>

<style>
  input {
    height: 36px;
    padding: 0 var(--space-3);
    font-family: var(--font-code);
    font-size: var(--text-large);
  }
  dl {
    margin-top: var(--space-2);
  }
</style>
