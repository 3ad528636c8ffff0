import { untrack } from 'svelte';

/**
 * Calls `onChange` whenever the result of `getValue` changes from a defined value. It is not called for the initial
 * value.
 */
export function watchValue(getValue: () => string | undefined, onChange: () => void): void {
  let previousValue: string | undefined;
  $effect.pre(() => {
    const currentValue = getValue();
    if (previousValue !== undefined && currentValue !== previousValue) untrack(onChange);
    previousValue = currentValue;
  });
}
