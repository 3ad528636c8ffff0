<!-- A form generated from a settings schema. An empty field uses the setting's default. -->
<script lang="ts">
  import type { z } from 'zod';
  import { listSettingFields, formatSetting, formatSettingName } from '../../src-main/learners/setting-fields.ts';
  import { isSettingError } from '../components/ValidatedField.svelte';
  import ChoiceList from './ChoiceList.svelte';
  import { joinFieldValues, splitFieldText, type SettingFieldValues } from './experiment-draft.ts';

  interface Props {
    schema: z.ZodObject;
    fieldValues: SettingFieldValues;
    /** It is displayed if it concerns one of the settings of `schema`. */
    error: unknown;
    /** Whether a choice offers several values. */
    allowsSweep?: boolean;
  }
  let { schema, fieldValues = $bindable(), error, allowsSweep = true }: Props = $props();

  const idPrefix = $props.id();

  const formatLabel = (key: string): string => formatSettingName(key).replace(/^./, (initial) => initial.toUpperCase());
</script>

<div class="settings">
  {#each listSettingFields(schema) as { key, kind, choices, description, default: defaultValue } (key)}
    {const id = $derived(`${idPrefix}-${key}`)}
    {const fieldError = $derived(isSettingError(error, [key]) ? error.message : undefined)}
    {const commonAttributes = $derived({
      id,
      'aria-describedby': `${id}-help`,
      'aria-invalid': fieldError !== undefined,
    })}
    {const setFieldValue = (value: string | boolean) => void (fieldValues[key] = value)}
    <label for={id}>{formatLabel(key)}</label>
    {#if kind === 'switch'}
      <input
        type="checkbox"
        {...commonAttributes}
        bind:checked={() => (fieldValues[key] ?? defaultValue) === true, setFieldValue}
      />
    {:else if kind === 'choice'}
      {const selectedChoices = $derived(splitFieldText(kind, String(fieldValues[key] ?? defaultValue ?? '')))}
      <ChoiceList
        {...commonAttributes}
        label={formatLabel(key)}
        choices={defaultValue === undefined ? ['', ...(choices ?? [])] : (choices ?? [])}
        values={selectedChoices.length > 0 ? selectedChoices : ['']}
        allowsSeveral={allowsSweep}
        onChange={(values) => setFieldValue(joinFieldValues(values))}
      />
    {:else}
      <input
        {...commonAttributes}
        autocomplete="off"
        spellcheck="false"
        placeholder={defaultValue === undefined ? 'none' : formatSetting(defaultValue)}
        bind:value={() => String(fieldValues[key] ?? ''), setFieldValue}
      />
    {/if}
    <span id="{id}-help" class={['small', fieldError ? 'field-error' : 'muted']}>{fieldError ?? description}</span>
  {/each}
</div>

<style>
  .settings {
    display: grid;
    grid-template-columns: 116px 164px minmax(0, 1fr);
    grid-auto-rows: minmax(32px, auto);
    align-items: center;
    gap: 2px var(--space-3);
  }
  /* In a narrow window, the help goes below its field. */
  @media (width < 1100px) {
    .settings {
      grid-template-columns: 116px minmax(0, 1fr);
      grid-auto-rows: auto;
    }
    input:not([type='checkbox']) {
      max-width: 164px;
    }
    span {
      grid-column: 2;
      margin-bottom: var(--space-2);
    }
  }
  [type='checkbox'] {
    justify-self: start;
  }
  span {
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .field-error {
    color: var(--failure);
  }
</style>
