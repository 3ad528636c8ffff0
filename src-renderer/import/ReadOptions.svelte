<script lang="ts">
  import { FORMAT_NAMES } from '../../src-main/formats/read-settings.ts';
  import SelectField from './SelectField.svelte';
  import { isReadOption, type OptionMessage } from './import-messages.ts';
  import OptionMessages from './OptionMessages.svelte';
  import { uploadState } from './upload.svelte.ts';

  let { messages }: { messages: readonly OptionMessage[] } = $props();
  const shouldExpand = $derived(messages.some(({ setting }) => isReadOption(setting)));
  let isExpanded = $state(false);
  $effect(() => {
    if (shouldExpand) isExpanded = true;
  });

  const ENCODINGS: Record<string, string> = {
    'windows-1252': 'Western (Windows)',
    macintosh: 'Western (Mac)',
    'windows-1250': 'Central European',
    'windows-1257': 'Baltic',
    'windows-1254': 'Turkish',
    'windows-1251': 'Cyrillic',
    'windows-1253': 'Greek',
    shift_jis: 'Japanese',
    gb18030: 'Chinese',
    'euc-kr': 'Korean',
    'utf-16le': 'UTF-16LE',
    'utf-16be': 'UTF-16BE',
  };
  const TEXT_FIELDS = [
    ['sheet', 'Sheet', 'The only one'],
    ['column', 'Column to read', 'Name or number'],
    ['countColumn', 'Column of counts', 'Name, number, none'],
    ['roles', 'Roles', 'line 9=ignored'],
  ] as const;
</script>

<details bind:open={isExpanded}>
  <summary>Reading options</summary>
  <div class="stack tight">
    <SelectField
      label="Format"
      automaticLabel="From the content"
      options={FORMAT_NAMES}
      bind:value={uploadState.settings.inputFormat}
    />
    <OptionMessages setting="inputFormat" {messages} />
    {#if uploadState.files.pastedText === undefined}
      <SelectField
        label="Encoding"
        automaticLabel="Unicode"
        options={ENCODINGS}
        bind:value={uploadState.settings.encoding}
      />
      <OptionMessages setting="encoding" {messages} />
    {/if}
    <SelectField
      label="Decimal mark"
      automaticLabel="From the content"
      options={{ point: 'Point: 1.5', comma: 'Comma: 1,5' }}
      bind:value={uploadState.settings.decimalMark}
    />
    <OptionMessages setting="decimalMark" {messages} />
    {#each TEXT_FIELDS as [key, label, placeholder] (key)}
      <label class="setting">
        <span>{label}</span>
        <input
          {placeholder}
          bind:value={() => uploadState.settings[key] ?? '', (text) => (uploadState.settings[key] = text || undefined)}
        />
      </label>
      <OptionMessages setting={key} {messages} />
    {/each}
  </div>
</details>

<style>
  summary {
    color: var(--text);
    font-weight: 600;
  }
  .stack {
    margin-top: var(--space-2);
  }
</style>
