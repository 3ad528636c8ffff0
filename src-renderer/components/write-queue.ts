let lastWrite: Promise<unknown> = Promise.resolve();

/** Runs `write` after all earlier writes. A note is saved at each keystroke, and its last text must arrive last. */
export function enqueueWrite<T>(write: () => Promise<T>): Promise<T> {
  const result = lastWrite.then(write);
  lastWrite = Promise.allSettled([result]);
  return result;
}

export async function waitForPendingWrites(): Promise<void> {
  await lastWrite;
}
