/** Saves notes as they are typed. Text stays in a draft until the archive has confirmed it. */
import { SvelteMap } from 'svelte/reactivity';
import { getErrorMessage } from '../../src-main/text/input-error.ts';
import { mergeNotes } from '../../src-main/text/merge-notes.ts';
import { callOperation } from '../api.ts';
import { getDraft } from '../components/drafts.svelte.ts';
import { enqueueWrite } from '../components/write-queue.ts';
import { invalidateQueries } from './edits.svelte.ts';

interface UnsavedNote {
  readonly text: string;
  /** The note from which `text` was edited, then the texts that were sent without a reply and so may be stored. */
  readonly baseNotes: readonly string[];
}

const RETRY_INTERVAL_MS = 3000;
/** Of a longer series of failed saves, only the first and the last ones are kept in `baseNotes`. */
const RETAINED_BASE_COUNT = 3;

const unsavedNotes = getDraft<Partial<Record<string, UnsavedNote>>>('notes', () => ({}));
const storedNotes = new SvelteMap<string, string>();
const errorMessages = new SvelteMap<string, string>();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** Returns undefined until the note of the run `id` is loaded. */
export const getNoteText = (id: string): string | undefined => unsavedNotes.value[id]?.text ?? storedNotes.get(id);

export const isNoteUnsaved = (id: string): boolean => unsavedNotes.value[id] !== undefined;

/** Returns the reason why the last save or load failed, if it did. */
export const getNoteError = (id: string): string | undefined => errorMessages.get(id);

async function sendNote(id: string): Promise<void> {
  const unsavedNote = unsavedNotes.value[id];
  if (!unsavedNote) return;
  const { text } = unsavedNote;
  const baseNotes = [...unsavedNote.baseNotes];
  unsavedNotes.value[id] = {
    text,
    baseNotes: [...baseNotes, text]
      .filter((note, index, notes) => notes.indexOf(note) === index)
      .filter((_, index, notes) => index < RETAINED_BASE_COUNT || index >= notes.length - RETAINED_BASE_COUNT),
  };
  // The note is null if the run has been purged.
  const note = (await callOperation('saveNote', { id, text, baseNotes })).note ?? text;
  const latestText = unsavedNotes.value[id].text;
  storedNotes.set(id, note);
  unsavedNotes.value[id] =
    latestText === text ? undefined : { text: mergeNotes(latestText, note, [text]), baseNotes: [note] };
  invalidateQueries();
}

async function enqueueNoteRequest(id: string, request: (id: string) => Promise<void>): Promise<void> {
  try {
    await enqueueWrite(() => request(id));
    errorMessages.delete(id);
  } catch (error) {
    errorMessages.set(id, getErrorMessage(error));
    clearTimeout(retryTimer);
    retryTimer = setTimeout(saveAllNotes, RETRY_INTERVAL_MS);
  }
}

function saveAllNotes(): void {
  for (const id of Object.keys(unsavedNotes.value).filter(isNoteUnsaved)) void enqueueNoteRequest(id, sendNote);
}

/** Saves the note if it is unsaved, and otherwise fetches it, since another tab may have changed it. */
export const synchronizeNote = (id: string): Promise<void> =>
  enqueueNoteRequest(id, async () => {
    if (isNoteUnsaved(id)) return sendNote(id);
    storedNotes.set(id, (await callOperation('getNote', { id })).note ?? '');
  });

/** Replaces `previousText`, which the editor was showing, by `text`. */
export function editNote(id: string, text: string, previousText: string): void {
  unsavedNotes.value[id] = { text, baseNotes: unsavedNotes.value[id]?.baseNotes ?? [previousText] };
  void enqueueNoteRequest(id, sendNote);
}

// Sends the notes that a reload or a restart left unsaved.
saveAllNotes();
