/** The wording of deleting and purging runs and factorial typologies, for the window and the command line. */
import { formatCount, formatInteger } from '../text/format-text.ts';

interface SelectionCounts {
  readonly count: number;
  readonly annotatedCount: number;
}

/** Returns a sentence on how many of the runs are annotated, or '' if none is. */
export function formatAnnotationWarning({ count, annotatedCount }: SelectionCounts): string {
  if (annotatedCount === 0) return '';
  const subject = count === 1 ? 'It' : `${formatInteger(annotatedCount)} of them`;
  return `${subject} ${annotatedCount === 1 ? 'has' : 'have'} a star, a tag or a note.`;
}

export const formatTypologyCount = (count: number): string => formatCount(count, 'typology', 'typologies');

function formatItemCounts(runCount: number, typologyCount = 0): string {
  if (typologyCount === 0) return formatCount(runCount, 'run');
  return (runCount > 0 ? `${formatCount(runCount, 'run')} and ` : '') + formatTypologyCount(typologyCount);
}

export const formatDeletionQuestion = (runCount: number, typologyCount?: number): string =>
  `Move ${formatItemCounts(runCount, typologyCount)} to the Trash?`;

export const formatPurgeQuestion = (runCount: number, typologyCount?: number): string =>
  `Purge ${formatItemCounts(runCount, typologyCount)} for good?`;

export const formatDeletion = (runCount: number, typologyCount?: number): string =>
  `Moved ${formatItemCounts(runCount, typologyCount)} to the Trash.`;

export const formatRestoration = (runCount: number, typologyCount?: number): string =>
  `Restored ${formatItemCounts(runCount, typologyCount)}.`;

export function formatPurge(
  { count, keptExperimentCount }: { count: number; keptExperimentCount: number },
  typologyCount?: number,
): string {
  const sentence = `Purged ${formatItemCounts(count, typologyCount)}.`;
  return keptExperimentCount === 0
    ? sentence
    : `${sentence} The languages of ${formatCount(keptExperimentCount, 'experiment')} with other runs are kept, for resuming.`;
}
