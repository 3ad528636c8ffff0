<script lang="ts">
  import { wordRules, type WordRules } from '../../src-main/formats/words/word-rules.ts';
  import type { OptionMessage } from './import-messages.ts';
  import OptionMessages from './OptionMessages.svelte';
  import SelectField from './SelectField.svelte';
  import { uploadState } from './upload.svelte.ts';

  let { messages }: { messages: readonly OptionMessage[] } = $props();

  const rules = $derived(uploadState.settings);
  const getRuleDescription = (key: keyof WordRules): string | undefined => wordRules.shape[key].description;
  const WEIGHT_OPTIONS = { heavy: 'Heavy', light: 'Light' };
  const CODA_OPTIONS = {
    light: 'Light',
    heavy: 'Heavy',
    'heavy-except-final': 'Heavy, but not last C',
    sonorants: 'Heavy if sonorant',
  };
  const VOWEL_JOIN_OPTIONS = { closing: 'Join ai, but not ia', all: 'Join all', none: 'Join none' };
  const ONSET_OPTIONS = { single: 'One consonant', 'obstruent-liquid': 'Also pr, kl, tw', attested: 'As words begin' };
  const UNMARKED_WORD_OPTIONS = {
    monosyllables: 'Keep if one syllable',
    skip: 'Leave out',
    stressless: 'Keep, stressless',
  };
  const SYMBOL_FIELDS = [
    ['vowels', 'More vowels', '@ ae'],
    ['consonants', 'Consonants', 'y ng th'],
  ] as const;
</script>

<section class="stack tight" aria-label="Notation">
  <h2>Notation</h2>
  <SelectField
    label="Transcription"
    hint={getRuleDescription('transcription')}
    automaticLabel="From the content"
    options={{ arpabet: 'ARPAbet', spaced: 'Spaced segments', running: 'Running IPA' }}
    bind:value={rules.transcription}
  />
  <OptionMessages setting="transcription" {messages} />
  <SelectField
    label="Commas"
    hint={getRuleDescription('commas')}
    automaticLabel="From the content"
    options={{ separators: 'Separators', stress: 'Secondary stress' }}
    bind:value={rules.commas}
  />
  <OptionMessages setting="commas" {messages} />
  <label class="row" title={getRuleDescription('acceptLeftOut')}>
    <input type="checkbox" bind:checked={rules.acceptLeftOut} />Import even if many words are left out
  </label>
  <OptionMessages setting="acceptLeftOut" {messages} />
</section>
<section class="stack tight" aria-label="Weight">
  <h2>Weight</h2>
  <SelectField
    label="Long vowels"
    hint={getRuleDescription('longVowels')}
    options={WEIGHT_OPTIONS}
    bind:value={rules.longVowels}
  />
  <SelectField
    label="Diphthongs"
    hint={getRuleDescription('diphthongs')}
    options={WEIGHT_OPTIONS}
    bind:value={rules.diphthongs}
  />
  <SelectField
    label="Closed syllables"
    hint={getRuleDescription('codas')}
    options={CODA_OPTIONS}
    bind:value={rules.codas}
  />
  <label class="row" title={getRuleDescription('superheavy')}>
    <input type="checkbox" bind:checked={rules.superheavy} />Heavy for both reasons is superheavy
  </label>
</section>
<section class="stack tight" aria-label="Syllables and stress">
  <h2>Syllables and stress</h2>
  <SelectField
    label="Vowels in a row"
    hint={getRuleDescription('joinVowels')}
    options={VOWEL_JOIN_OPTIONS}
    bind:value={rules.joinVowels}
  />
  <SelectField label="Onsets" hint={getRuleDescription('onsets')} options={ONSET_OPTIONS} bind:value={rules.onsets} />
  {#each SYMBOL_FIELDS as [key, label, example] (key)}
    <label class="setting" title={getRuleDescription(key)}>
      <span>{label}</span>
      <input placeholder="such as {example}" spellcheck="false" maxlength="1000" bind:value={rules[key]} />
    </label>
    <OptionMessages setting={key} {messages} />
  {/each}
  <SelectField
    label="Unmarked words"
    hint={getRuleDescription('unmarked')}
    options={UNMARKED_WORD_OPTIONS}
    bind:value={rules.unmarked}
  />
  <OptionMessages setting="unmarked" {messages} />
  <SelectField
    label="Stress digits"
    hint={getRuleDescription('primaryDigit')}
    options={{ '1': '1 is primary', '2': '2 is primary' }}
    bind:value={rules.primaryDigit}
  />
  <OptionMessages setting="primaryDigit" {messages} />
</section>
