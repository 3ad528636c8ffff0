/** Classifies the languages of a typology. Each batch is archived, so starting again resumes a cancelled job. */
import type { Archive } from '../../archive/archive.ts';
import { loadTypology, type StoredTypology } from '../../archive/typologies.ts';
import { loadTypologyClasses, storeTypologyClasses } from '../../archive/typology-classes.ts';
import { mapInBatches } from '../../execution/map-in-batches.ts';
import { buildTypologyGrammar } from '../../languages/typology-grammar.ts';
import type { AppContext } from '../../service/app-context.ts';
import { defineOperation } from '../../service/operation.ts';
import { InputError } from '../../text/input-error.ts';
import { buildClassReport, listClassificationOrder } from './model/class-report.ts';
import { classificationSettings } from './model/class-settings.ts';
import { hasWordShapes } from './model/results.ts';
import { idRequest } from './request.ts';

/** Small, so that cancelling loses little, and an experiment that shares the threads is not blocked for long. */
const BATCH_LANGUAGE_COUNT = 16;

const classificationRequest = idRequest.extend(classificationSettings.shape);

const getTaskId = (id: string): string => `classes of ${id}`;

/** The progress of the jobs of this process, by typology id. */
const progressById = new Map<string, { completedCount: number; totalCount: number }>();

export const getClassificationProgress = defineOperation(idRequest, ({ archive }, { id }) => {
  const progress = progressById.get(loadTypology(archive, id).id);
  return progress ? { ...progress } : null;
});

function loadStressTypology(archive: Archive, idPrefix: string): StoredTypology {
  const stored = loadTypology(archive, idPrefix);
  if (hasWordShapes(stored)) return stored;
  throw new InputError('The languages of a tableau file are only finite lists of words, so they have no classes.');
}

/** Throws synchronously if the typology cannot be classified. The promise also resolves if the job is cancelled. */
function executeClassification(
  context: AppContext,
  idPrefix: string,
  limit: number,
  callerSignal?: AbortSignal,
): Promise<void> {
  const { archive, experimentPool } = context;
  const { id, definition, typology } = loadStressTypology(archive, idPrefix);
  async function classifyPendingLanguages(signal: AbortSignal): Promise<void> {
    const storedSummaries = loadTypologyClasses(archive, id);
    const plannedIndices = listClassificationOrder(typology).slice(0, limit);
    const pendingIndices = plannedIndices.filter((index) => !storedSummaries.has(index));
    const progress = {
      completedCount: plannedIndices.length - pendingIndices.length,
      totalCount: plannedIndices.length,
    };
    progressById.set(id, progress);
    const batchOptions = { batchSize: BATCH_LANGUAGE_COUNT, concurrency: experimentPool.threadCount };
    try {
      await mapInBatches(pendingIndices, batchOptions, async (indices) => {
        const grammars = indices.flatMap((index) => buildTypologyGrammar(definition, typology, index) ?? []);
        const summaries = await experimentPool.runJob('factorial', 'runClassesJob', grammars, signal);
        // This ends the job if the typology has been moved to the Trash.
        loadTypology(archive, id);
        storeTypologyClasses(archive, id, new Map(indices.map((index, position) => [index, summaries[position]])));
        progress.completedCount += indices.length;
        return summaries;
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      progressById.delete(id);
    }
  }
  return context.runTask(getTaskId(id), classifyPendingLanguages, callerSignal);
}

/** Starts classifying up to `classLimit` languages, and returns immediately. */
export const startFactorialClassification = defineOperation(classificationRequest, (context, { id, classLimit }) => {
  void executeClassification(context, id, classLimit);
});

/** Classifies up to `classLimit` languages, and resolves when that is done or cancelled. */
export const runFactorialClassification = defineOperation(
  classificationRequest,
  (context, { id, classLimit }, signal) => executeClassification(context, id, classLimit, signal),
);

export const cancelFactorialClassification = defineOperation(idRequest, async (context, { id }) => {
  await context.cancelExperiment(getTaskId(loadTypology(context.archive, id).id));
});

/** Reports on the languages that are classified so far. `progress` is null unless this process is classifying them. */
export const getFactorialClasses = defineOperation(idRequest, (context, input) => {
  const { id, typology } = loadStressTypology(context.archive, input.id);
  return {
    ...buildClassReport(typology, loadTypologyClasses(context.archive, id)),
    progress: getClassificationProgress(context, { id }),
    failure: context.failureMessages.get(getTaskId(id)) ?? null,
  };
});
