<!-- A labeled control. If `error` concerns `setting`, its reason is displayed below the control. -->
<script lang="ts" module>
  import { InputError } from '../../src-main/text/input-error.ts';

  export const isSettingError = (error: unknown, settings: readonly string[]): error is InputError =>
    error instanceof InputError && settings.some((setting) => setting === error.data.setting);
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'children'> {
    label: string;
    setting: string;
    error: unknown;
    /** The width in pixels. By default the field fills its container. */
    width?: number;
    /** The text of the default control, an input that receives all other properties. */
    value?: string;
    /** Renders another control, with the attributes that it receives. */
    children?: Snippet<[{ 'aria-invalid': boolean; 'aria-describedby'?: string }]>;
  }
  let { label, setting, error, width, value = $bindable(), children, ...inputAttributes }: Props = $props();

  const messageId = $props.id();
  const message = $derived(isSettingError(error, [setting]) ? error.message : undefined);
  // The remaining lines quote the input and mark a column in it, so they need a monospace font.
  const [firstLine, ...remainingLines] = $derived(message?.split('\n') ?? []);
  const controlAttributes = $derived({
    'aria-invalid': message !== undefined,
    'aria-describedby': message && messageId,
  });
</script>

<div>
  <label class="field" style:width={width && `${width}px`}>
    <span>{label}</span>
    {#if children}
      {@render children(controlAttributes)}
    {:else}
      <input {...inputAttributes} {...controlAttributes} bind:value />
    {/if}
  </label>
  {#if message}
    <p id={messageId} class="small" style:max-width={width && '240px'} role="alert">
      {firstLine}{#if remainingLines.length > 0}<code>{remainingLines.join('\n')}</code>{/if}
    </p>
  {/if}
</div>

<style>
  p {
    margin-top: var(--space-1);
    color: var(--failure);
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    white-space: pre-wrap;
  }
</style>
