<script lang="ts">
  import Panel from '../components/Panel.svelte';

  const NOTATION_SYMBOLS = [
    ['X L H S', 'any, light, at least heavy, at least superheavy'],
    ["X1 X2 X0 X'", 'primary, secondary, no, any stress'],
    ['!X1', 'any other syllable'],
    ['(X', 'starts a foot'],
    ['X)', 'ends a foot'],
    ['<X>', 'is in no foot'],
    ['#', 'an edge of the word'],
    ['...', 'any syllables between'],
    ['|', 'count this pattern too'],
    ['from-left', 'count the syllables to that edge; also from-right'],
  ];
</script>

<Panel title="Notation" note="Each match is one violation">
  <dl class="facts small">
    {#each NOTATION_SYMBOLS as [symbol, description] (symbol)}
      <dt><code>{symbol}</code></dt>
      <dd class="muted">{description}</dd>
    {/each}
  </dl>
</Panel>

<style>
  dl.facts {
    gap: var(--space-1) var(--space-3);
  }
  code {
    color: var(--text);
  }
</style>
