/** The operations that start, stop, list and delete typologies. */
import { z } from 'zod';
import {
  loadTypologyEntries,
  loadTypologyEntry,
  purgeTrashedTypologies,
  setTypologyTrashed,
} from '../../archive/typologies.ts';
import type { AppContext } from '../../service/app-context.ts';
import { defineOperation } from '../../service/operation.ts';
import { abbreviateId } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import { buildDetails, executeTypology, type TypologyDetails } from './execution.ts';
import {
  idRequest,
  resolveRestartRequest,
  resolveTypologyRequest,
  restartRequest,
  typologyRequest,
  type ResolvedTypologyRequest,
} from './request.ts';

async function runTypology(
  context: AppContext,
  resolvedRequest: ResolvedTypologyRequest,
  signal?: AbortSignal,
): Promise<TypologyDetails> {
  const { id, completion } = executeTypology(context, resolvedRequest, signal);
  await completion;
  return buildDetails(loadTypologyEntry(context.archive, id));
}

/** Starts a typology and returns immediately. Equal definitions have the same id, and are computed once. */
export const startFactorialTypology = defineOperation(typologyRequest, async (context, request) => ({
  id: executeTypology(context, await resolveTypologyRequest(context, request)).id,
}));

/** Computes a typology, and resolves when its status is final. */
export const runFactorialTypology = defineOperation(typologyRequest, async (context, request, signal) =>
  runTypology(context, await resolveTypologyRequest(context, request), signal),
);

/** Starts an unfinished typology again, and returns immediately. A sample of it is another typology, with its own id. */
export const restartFactorialTypology = defineOperation(restartRequest, (context, request) => ({
  id: executeTypology(context, resolveRestartRequest(context.archive, request)).id,
}));

/** Like `restartFactorialTypology`, but resolves when the status is final. */
export const rerunFactorialTypology = defineOperation(restartRequest, (context, request, signal) =>
  runTypology(context, resolveRestartRequest(context.archive, request), signal),
);

export const cancelFactorialTypology = defineOperation(idRequest, async (context, input) => {
  const { id, status } = loadTypologyEntry(context.archive, input.id);
  if (!(await context.cancelExperiment(id)) && status === 'running')
    throw new InputError(`Another Ictus process is computing typology ${abbreviateId(id)}. Cancel it in that process.`);
});

/** Lists the typologies in the Trash or outside it, or by default all, newest first. */
export const listFactorialTypologies = defineOperation(
  z.strictObject({ trashed: z.boolean().optional() }),
  ({ archive }, filter) => loadTypologyEntries(archive, filter).map(buildDetails),
);

/** Moves a typology to the Trash, or restores it. */
export const setFactorialTypologyTrashed = defineOperation(
  idRequest.extend({ trashed: z.boolean() }),
  async (context, input) => {
    const { id } = loadTypologyEntry(context.archive, input.id);
    if (input.trashed) await context.cancelExperiment(id);
    setTypologyTrashed(context.writableArchive, id, input.trashed);
  },
);

/** Erases from the file those of the typologies with the full `ids` that are in the Trash. */
export const purgeFactorialTypologies = defineOperation(
  z.strictObject({ ids: z.array(z.string()) }),
  ({ archive }, { ids }) => {
    const count = purgeTrashedTypologies(archive, ids);
    if (count > 0) archive.compact();
    return { count };
  },
);
