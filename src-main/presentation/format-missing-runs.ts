import { formatCount, formatInteger } from '../text/format-text.ts';

export interface MissingRunCounts {
  readonly planned: number;
  readonly trashed: number;
  /** The number of runs that resuming would execute. */
  readonly missing: number;
}

/** Describes the planned runs that an experiment's results lack, or returns '' if there are none. */
export function formatMissingRuns({ planned, trashed, missing }: MissingRunCounts): string {
  const totalCount = trashed + missing;
  if (totalCount === 0) return '';
  const verb = totalCount === 1 ? 'is' : 'are';
  const trashNote = trashed === 0 ? '' : ` (${missing === 0 ? '' : `${formatInteger(trashed)} `}in the Trash)`;
  return `${formatInteger(totalCount)} of ${formatCount(planned, 'run')} ${verb} missing${trashNote}. The results count only the others.`;
}
