/** Computes a typology in a worker, and records its state in the archive. */
import { computeId } from '../../archive/ids.ts';
import {
  claimTypology,
  loadTypologyEntry,
  markTypologyStopped,
  storeTypologyResult,
  type TypologyEntry,
} from '../../archive/typologies.ts';
import type { AppContext } from '../../service/app-context.ts';
import { getErrorMessage } from '../../text/input-error.ts';
import { getStepLimit, typologyRequest, type ResolvedTypologyRequest, type TypologyRequest } from './request.ts';

const progressById = new Map<string, Int32Array>();

export interface TypologyDetails extends TypologyEntry {
  readonly request: TypologyRequest;
  readonly isSample: boolean;
  /** The steps so far, or null unless this process is computing it. */
  readonly stepCount: number | null;
  readonly stepLimit: number;
}

export function buildDetails(entry: TypologyEntry): TypologyDetails {
  const request = typologyRequest.parse(entry.request);
  return {
    ...entry,
    request,
    isSample: request.sample !== undefined,
    stepCount: progressById.get(entry.id)?.[0] ?? null,
    stepLimit: getStepLimit(request),
  };
}

/** Starts the computation, unless the archive has its result. `completion` resolves when its status is final. */
export function executeTypology(
  context: AppContext,
  { title, definition, request }: ResolvedTypologyRequest,
  callerSignal?: AbortSignal,
): { id: string; completion: Promise<void> } {
  const archive = context.writableArchive;
  const id = computeId(definition);
  claimTypology(archive, { id, title, request }, definition);
  if (loadTypologyEntry(archive, id).status === 'done') return { id, completion: Promise.resolve() };
  const computeResult = async (signal: AbortSignal): Promise<void> => {
    const progress = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    progressById.set(id, progress);
    try {
      const job = { definition, limit: getStepLimit(request), progress };
      const result = await context.experimentPool.runJob('factorial', 'runTypologyJob', job, signal);
      if (result) storeTypologyResult(archive, id, result.counts, result.encoded);
      else markTypologyStopped(archive, id, 'overLimit');
    } catch (error) {
      if (signal.aborted) markTypologyStopped(archive, id, 'cancelled');
      else markTypologyStopped(archive, id, 'failed', getErrorMessage(error));
    } finally {
      progressById.delete(id);
    }
  };
  return { id, completion: context.runTask(id, computeResult, callerSignal) };
}
