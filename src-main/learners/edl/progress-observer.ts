import type { RunObserver } from '../learner.ts';

/** An observer of a run whose single updates can take seconds. */
export interface ProgressObserver extends RunObserver {
  /** Reports that `updateCount`, which may be fractional, of at most `maxUpdateCount` updates are done. */
  reportProgress?(updateCount: number, maxUpdateCount: number): void;
}
