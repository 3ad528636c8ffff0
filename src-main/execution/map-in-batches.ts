/**
 * Applies `processBatch` to consecutive batches of `items`, with at most `concurrency` batches in progress, so that other
 * jobs of a worker pool can run between them. Returns the results in the order of `items`.
 */
export async function mapInBatches<Item, Result>(
  items: readonly Item[],
  { batchSize, concurrency }: { readonly batchSize: number; readonly concurrency: number },
  processBatch: (batch: Item[]) => Promise<readonly Result[]>,
): Promise<Result[]> {
  const batchResults: (readonly Result[])[] = [];
  let nextBatchIndex = 0;
  async function processPendingBatches(): Promise<void> {
    while (nextBatchIndex * batchSize < items.length) {
      const batchIndex = nextBatchIndex++;
      batchResults[batchIndex] = await processBatch(items.slice(batchIndex * batchSize, (batchIndex + 1) * batchSize));
    }
  }
  try {
    await Promise.all(Array.from({ length: concurrency }, processPendingBatches));
  } finally {
    // After one batch fails, no other is started.
    nextBatchIndex = Infinity;
  }
  return batchResults.flat();
}
