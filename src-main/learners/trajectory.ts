import type { RunObserver } from './learner.ts';

/** A downsampled record of a run: at each time, the loss and a value for each constraint. */
export type Trajectory = readonly {
  readonly time: number;
  readonly loss: number;
  readonly values: readonly number[];
}[];

const MAX_ROW_COUNT = 32;

/**
 * Stores evenly spaced points of a run, and its last point. When the buffer is full, it discards every second point.
 */
export class TrajectoryRecorder implements RunObserver {
  readonly #columnCount: number;
  readonly #rows: Float32Array;
  #storedCount = 0;
  #receivedCount = 0;
  #stride = 1;

  constructor(constraintCount: number) {
    this.#columnCount = 2 + constraintCount;
    this.#rows = new Float32Array((MAX_ROW_COUNT + 1) * this.#columnCount);
  }

  recordPoint(time: number, loss: number, values: ArrayLike<number>): void {
    const columnCount = this.#columnCount;
    const rows = this.#rows;
    if (this.#storedCount === MAX_ROW_COUNT) {
      this.#storedCount /= 2;
      this.#stride *= 2;
      for (let rowIndex = 1; rowIndex < this.#storedCount; rowIndex++)
        rows.copyWithin(rowIndex * columnCount, 2 * rowIndex * columnCount, (2 * rowIndex + 1) * columnCount);
    }
    // A point between strides is also written, after the stored rows, because it may be the last point.
    const offset = this.#storedCount * columnCount;
    rows[offset] = time;
    rows[offset + 1] = loss;
    for (let columnIndex = 2; columnIndex < columnCount; columnIndex++)
      rows[offset + columnIndex] = values[columnIndex - 2];
    if (this.#receivedCount++ % this.#stride === 0) this.#storedCount++;
  }

  /** Returns the recorded rows as bytes, and resets the recorder for another run. */
  flushRows(): Uint8Array {
    const isLastStored = this.#receivedCount === 0 || (this.#receivedCount - 1) % this.#stride === 0;
    const rows = this.#rows.slice(0, (this.#storedCount + (isLastStored ? 0 : 1)) * this.#columnCount);
    [this.#storedCount, this.#receivedCount, this.#stride] = [0, 0, 1];
    return new Uint8Array(rows.buffer);
  }
}

export function decodeTrajectory(bytes: Uint8Array, constraintCount: number): Trajectory {
  const numbers = new Float32Array(new Uint8Array(bytes).buffer);
  const columnCount = 2 + constraintCount;
  return Array.from({ length: numbers.length / columnCount }, (_, rowIndex) => {
    const [time, loss, ...values] = numbers.subarray(rowIndex * columnCount, (rowIndex + 1) * columnCount);
    return { time, loss, values };
  });
}
