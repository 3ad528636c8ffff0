<!-- Compares run `a` with run `b` or, if `b` is undefined, with its target. -->
<script lang="ts">
  import { buildRunAutomatonSample } from '../../src-main/languages/sampling/run-sample.ts';
  import { hasStatistics } from '../../src-main/studies/statistics/model/settings.ts';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import Tabs from '../components/Tabs.svelte';
  import Generalisation from '../patterns/Generalisation.svelte';
  import TargetComparison from '../run/TargetComparison.svelte';
  import ModelComparison from '../statistics/ModelComparison.svelte';
  import InferredAutomata from './InferredAutomata.svelte';
  import AutomatonComparison from './AutomatonComparison.svelte';
  import GrammarComparison from './GrammarComparison.svelte';
  import MixedComparison from './MixedComparison.svelte';
  import { buildInfiniteLanguageSides } from './infinite-languages.ts';
  import SideCard from './SideCard.svelte';
  import { buildGrammarSide, buildTargetSide, type RunDetail } from './sides.ts';

  let { a, b }: { a: RunDetail; b?: RunDetail } = $props();

  const firstSide = $derived(buildGrammarSide('A', a));
  const secondSide = $derived(b ? buildGrammarSide('B', b) : firstSide && buildTargetSide(a));
  const [firstAcceptorOutcome, secondAcceptorOutcome] = $derived(
    [a, b].map((detail) => (detail?.run.outcome.kind === 'acceptor' ? detail.run.outcome : undefined)),
  );
  const availableGrammarSide = $derived(firstSide ?? secondSide);
  const acceptorOutcome = $derived(firstAcceptorOutcome ?? secondAcceptorOutcome);
  const infiniteSides = $derived(buildInfiniteLanguageSides(a, b));
  const word = getScreenDraft('target-word', '');

  const TABS = [
    { value: 'words', label: 'On their words' },
    { value: 'automata', label: 'As automata' },
  ];
  const tab = getScreenDraft('tab', 'words');
</script>

<div class="columns">
  <SideCard label="A" sideIndex={0} detail={a} side={firstSide} />
  <SideCard label={b ? 'B' : 'Target'} sideIndex={1} detail={b ?? a} isTarget={!b} side={secondSide} />
</div>
{#if b && a.run.condition.faces !== b.run.condition.faces}<p class="notice">
    These runs are on different languages, so each is judged on its own.
  </p>{/if}
{#if infiniteSides}
  {const [{ name, label }, otherSide] = $derived(infiniteSides)}
  <Tabs label="View" tabs={TABS} bind:value={tab.value}>
    {#if tab.value === 'words'}{@render wordComparison()}{:else}<InferredAutomata sides={infiniteSides} />{/if}
    <Generalisation languages={[name, otherSide.name]} labels={[label, otherSide.label]} />
  </Tabs>
{:else}
  {@render wordComparison()}
{/if}
{#if b && hasStatistics(a.run) && hasStatistics(b.run)}
  {#key `${a.run.id} ${b.run.id}`}<ModelComparison ids={[a.run.id, b.run.id]} />{/key}
{/if}

{#snippet wordComparison()}
  {#if firstAcceptorOutcome && secondAcceptorOutcome}
    <AutomatonComparison first={firstAcceptorOutcome.acceptor} second={secondAcceptorOutcome.acceptor} />
  {:else if availableGrammarSide && acceptorOutcome}
    <MixedComparison
      side={availableGrammarSide}
      label={firstAcceptorOutcome ? 'A' : 'B'}
      acceptor={acceptorOutcome.acceptor}
    />
  {:else if availableGrammarSide}
    <GrammarComparison first={availableGrammarSide} second={firstSide && secondSide} />
  {:else if acceptorOutcome}
    {const { language, setup } = $derived(firstAcceptorOutcome || !b ? a : b)}
    <TargetComparison
      outcome={acceptorOutcome}
      sample={buildRunAutomatonSample(language, setup)}
      alwaysShowsTarget
      bind:word={word.value}
    />
  {/if}
{/snippet}
