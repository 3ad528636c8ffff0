const splitParagraphs = (note: string): string[] =>
  note.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');

/**
 * Appends to `note` the paragraphs of `otherNote` that it lacks. Paragraphs of `baseNotes`, the earlier texts from which
 * `note` was edited, are not appended.
 */
export function mergeNotes(note: string, otherNote: string, baseNotes: readonly string[] = []): string {
  const knownParagraphs = new Set([note, ...baseNotes].flatMap(splitParagraphs).map((paragraph) => paragraph.trim()));
  const newParagraphs = splitParagraphs(otherNote).filter((paragraph) => !knownParagraphs.has(paragraph.trim()));
  if (newParagraphs.length === 0) return note;
  return (note === '' ? newParagraphs : [note, ...newParagraphs]).join('\n\n');
}
