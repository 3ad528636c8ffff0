import { z } from 'zod';
import { loadLearnabilityTable } from './load-table.ts';
import type { LanguageProperties } from './model/language-properties.ts';
import { getLanguageKey } from '../../analysis/condition-groups.ts';
import type { Archive } from '../../archive/archive.ts';
import { loadConditions } from '../../archive/conditions.ts';
import { loadExperiment } from '../../archive/experiments.ts';
import { findInferredAutomaton } from '../../execution/grammar-automata.ts';
import { mapInBatches } from '../../execution/map-in-batches.ts';
import { InputError } from '../../text/input-error.ts';
import { defineOperation } from '../../service/operation.ts';
import { loadConditionLanguage } from '../../service/references.ts';
import {
  createLearnabilityExperiment,
  loadLearnabilityExperiments,
  isLearnabilityExperiment,
  learnabilityRequest,
} from './experiment.ts';

const idRequest = z.strictObject({ id: z.string() });

/** Lists the learnability experiments, newest first. */
export const listLearnabilityExperiments = defineOperation(z.strictObject({}), (context) =>
  loadLearnabilityExperiments(context).map((experiment) => ({
    ...experiment,
    failure: context.failureMessages.get(experiment.id),
  })),
);

/** Starts a learnability experiment and returns immediately. */
export const startLearnabilityExperiment = defineOperation(learnabilityRequest, (context, request) => {
  context.experimentPool.startWorkers();
  const id = createLearnabilityExperiment(context, request);
  void context.executeExperiment(id);
  return { id };
});

function resolveStudyId(archive: Archive, idPrefix: string): string {
  const experiment = loadExperiment(archive, idPrefix);
  if (!isLearnabilityExperiment(experiment))
    throw new InputError(`The experiment "${experiment.title}" is not a learnability study.`);
  return experiment.id;
}

/** Builds the table from the runs saved so far, without the properties that `getLearnabilityProperties` computes. */
export const getLearnabilityTable = defineOperation(idRequest, ({ archive }, { id }) =>
  loadLearnabilityTable(archive, resolveStudyId(archive, id)),
);

/** Small, so that other jobs in the pool are not blocked for long. */
const BATCH_LANGUAGE_COUNT = 8;

/** A language's properties are immutable, so entries are never invalidated. */
const languagePropertiesCache = new Map<string, LanguageProperties>();

/** Returns the `LanguageProperties` of each row, in row order. */
export const getLearnabilityProperties = defineOperation(
  idRequest,
  async ({ archive, isBusy, interactivePool, experimentPool }, { id }, signal) => {
    // After an experiment, its threads are idle and have compiled most of this code.
    const pool = isBusy ? interactivePool : experimentPool;
    const conditionsByLanguage = Map.groupBy(loadConditions(archive, resolveStudyId(archive, id)), getLanguageKey);
    const conditions = Array.from(conditionsByLanguage.values(), ([firstCondition]) => firstCondition);
    const pendingConditions = conditions.filter((condition) => !languagePropertiesCache.has(getLanguageKey(condition)));
    const batchOptions = { batchSize: BATCH_LANGUAGE_COUNT, concurrency: pool.threadCount };
    await mapInBatches(pendingConditions, batchOptions, async (batch) => {
      const languages = batch.map((condition) => loadConditionLanguage(archive, condition));
      const automata = await Promise.all(batch.map(findInferredAutomaton));
      const properties = await pool.runJob('learnability', 'runLanguagePropertiesJob', { languages, automata }, signal);
      batch.forEach((condition, index) => languagePropertiesCache.set(getLanguageKey(condition), properties[index]));
      return properties;
    });
    return conditions.map((condition) => languagePropertiesCache.get(getLanguageKey(condition)) as LanguageProperties);
  },
);
