/** The one store of unsaved input and screen state. A draft survives navigation and a reload. */
import { callOperation } from '../api.ts';

export interface Draft<T> {
  value: T;
  /** Restores the initial value, and removes the stored one. */
  reset(): void;
}

interface DraftOptions {
  /** The value is only ever replaced, never mutated, so it needs no deep proxy. */
  readonly isImmutable?: boolean;
}

/** Increment the version when the shape of any draft changes after a release. */
const KEY_PREFIX = 'draft:1:';

/**
 * The desktop app has one window, and keeps its drafts across a restart. In a browser each tab has its own, and they are
 * not left for whichever program uses the port next.
 */
const storage = location.protocol === 'ictus:' ? localStorage : sessionStorage;

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Entries are created on demand, inside derived values.
const draftsByKey = new Map<string, Draft<unknown>>();

/** Drafts refer to one archive's runs and languages, so each archive has its own. Screens report a failed request. */
const archivePath = await callOperation('getArchivePath', {}).catch(() => '');

function writeDraft(storageKey: string, json: string | undefined): void {
  // Removing first means that a value over the storage quota is not replaced by an older one after a reload.
  storage.removeItem(storageKey);
  try {
    if (json !== undefined) storage.setItem(storageKey, json);
  } catch (error) {
    console.warn(`The draft ${storageKey} is kept in memory only.`, error);
  }
}

function createDraft<T>(storageKey: string, getInitialValue: () => T, { isImmutable }: DraftOptions): Draft<T> {
  const storedJson = storage.getItem(storageKey);
  const initialJson = JSON.stringify(getInitialValue());
  const wrapValue = (value: T): T => {
    if (isImmutable) return value;
    const proxy = $state(value);
    return proxy;
  };
  let currentValue = $state.raw(wrapValue(storedJson === null ? getInitialValue() : (JSON.parse(storedJson) as T)));
  $effect(() => {
    const json = JSON.stringify(currentValue);
    writeDraft(storageKey, json === initialJson ? undefined : json);
  });
  return {
    get value() {
      return currentValue;
    },
    set value(newValue) {
      currentValue = wrapValue(newValue);
    },
    reset() {
      currentValue = wrapValue(getInitialValue());
    },
  };
}

/** Returns the draft called `key`, such as `run/ID/weights`. Its value must be JSON, and is deeply reactive by default. */
export function getDraft<T>(key: string, getInitialValue: () => T, options: DraftOptions = {}): Draft<T> {
  // A derived value does not track state that it creates. In its own root, the draft also outlives the calling component.
  if (!draftsByKey.has(key)) {
    $effect.root(
      () => void draftsByKey.set(key, createDraft(`${KEY_PREFIX}${archivePath}:${key}`, getInitialValue, options)),
    );
  }
  return draftsByKey.get(key) as Draft<T>;
}
