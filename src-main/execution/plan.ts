/** Expands an experiment design into conditions. All validation that is possible before execution happens here. */
import { randomInt } from 'node:crypto';
import { getVariantKey } from '../analysis/condition-groups.ts';
import type { Condition } from '../archive/conditions.ts';
import { createDocument, createLanguageDocument, type ArchiveDocument } from '../archive/documents.ts';
import type { ExperimentPlan, Shard } from '../archive/experiments.ts';
import { generateId } from '../archive/ids.ts';
import { resolveConstraintKeys, type ConstraintNames } from '../languages/constraint-names.ts';
import {
  getConstraintNames,
  listDisabledConstraints,
  listEnabledConstraints,
  listForms,
  buildProblem,
  type ProblemOptions,
  type ProblemOverrides,
} from '../languages/conversions.ts';
import type { Language } from '../languages/language.ts';
import { buildAutomatonSample } from '../languages/sample.ts';
import type { Learner } from '../learners/learner.ts';
import { validateInput, type SettingValues } from '../learners/setting-fields.ts';
import { validateVerification } from '../learners/verification/settings.ts';
import { sumValues } from '../numerics/vectors.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';
import { computeFirstSeed, computeShardedExperimentId, type ConditionContent } from './identity.ts';
import { validateSampling } from './validate-sampling.ts';
import { getLearner } from '../learners/registry.ts';

export const MAX_RUN_COUNT = 10_000_000;

export interface LearnerSelection {
  readonly name: string;
  readonly settings?: SettingValues;
}

/** Languages × learners × runs. Most experiments have one part. */
export interface ExperimentPart extends ProblemOptions {
  readonly name?: string;
  readonly languages: readonly Language[];
  readonly learners: readonly LearnerSelection[];
  readonly runs: number;
}

export interface ExperimentDesign {
  readonly kind: string;
  readonly title: string;
  readonly parts: readonly ExperimentPart[];
  readonly seed?: number;
  readonly shard?: Shard;
  readonly request: unknown;
}

/** Checks that `learner` can use `language`, and returns the names of the constraints that it will learn values for. */
function resolveConstraintNames(language: Language, learner: Learner, part: ExperimentPart): string[] {
  if (part.verifySyllables !== undefined) validateVerification(language, learner);
  if (learner.inputKind === 'sample') {
    // A language with forms or a grammar always has a sample, which the workers build.
    if (!(language.forms ?? language.grammar) || part.shapes !== undefined) buildAutomatonSample(language, part.shapes);
    return [];
  }
  // The workers build the tableaux. Building them here for the first language is enough to detect an invalid shape or
  // input.
  if (language === part.languages[0] && (part.shapes ?? part.frequencies)) buildProblem(language, part);
  else if (!language.tableaux && language.levels === undefined) listForms(language);
  return listEnabledConstraints(language, part);
}

/** Returns the overrides of `part` that affect `learner`. */
function selectOverrides(language: Language, learner: Learner, part: ExperimentPart): ProblemOverrides {
  const { shapes, frequencies, tokens, errorRate, lengthFrequencies, frequencyTable } = part;
  const usesTableaux = learner.inputKind === 'tableaux';
  return {
    shapes,
    frequencies: usesTableaux || tokens !== undefined ? frequencies : undefined,
    without: usesTableaux && part.without?.length ? listDisabledConstraints(language, part) : undefined,
    tokens,
    errorRate: errorRate === 0 ? undefined : errorRate,
    lengthFrequencies,
    frequencyTable,
    verifySyllables: usesTableaux ? part.verifySyllables : undefined,
    generations: part.generations,
  };
}

/** Replaces abbreviations by full names in the settings that have a value for each constraint. */
const resolveSettingNames = (constraints: ConstraintNames, settings: SettingValues): SettingValues =>
  Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [
      key,
      typeof value === 'object' && value !== null && !Array.isArray(value)
        ? addErrorContext({ setting: key }, () => resolveConstraintKeys(constraints, value))
        : value,
    ]),
  );

export function buildExperimentPlan({
  kind,
  title,
  parts,
  shard,
  request,
  seed: requestedSeed,
}: ExperimentDesign): ExperimentPlan {
  const runCount = sumValues(parts.map(({ languages, learners, runs }) => languages.length * learners.length * runs));
  if (runCount > MAX_RUN_COUNT) {
    throw new InputError(
      `An experiment has at most ${formatInteger(MAX_RUN_COUNT)} runs, not ${formatInteger(runCount)}.`,
      { setting: 'runs' },
    );
  }
  if (shard && requestedSeed === undefined)
    throw new InputError('A sharded experiment needs a seed, the same for every shard.', { setting: 'seed' });
  const seed = requestedSeed ?? randomInt(1e9);
  const documents = new Map<string, ArchiveDocument>();
  const registerDocument = (document: ArchiveDocument): string => {
    documents.set(document.hash, document);
    return document.hash;
  };

  const conditions: Condition[] = [];
  const contents: ConditionContent[] = [];
  const partByConditionKey = new Map<string, ExperimentPart>();
  for (const part of parts) {
    const learners = part.learners.map((selection) => {
      const learner = getLearner(selection.name);
      return { learner, settings: validateInput(learner.settings, selection.settings ?? {}) };
    });
    validateSampling(part, learners);
    for (const language of part.languages) {
      for (const { learner, settings: requestedSettings } of learners) {
        const constraints = addErrorContext(language.name, () => resolveConstraintNames(language, learner, part));
        const settings = resolveSettingNames(getConstraintNames(language, part.constraints), requestedSettings);
        learner.validateSettings?.(constraints, settings);
        const usesTableaux = learner.inputKind === 'tableaux';
        const constraintSet = usesTableaux && !language.tableaux ? part.constraints : undefined;
        const seedInputs = {
          faces: registerDocument(createLanguageDocument(language)),
          constraintDocument: constraintSet ? registerDocument(createDocument(constraintSet)) : null,
          changes: selectOverrides(language, learner, part),
          learner: learner.name,
          settings,
        };
        // A sweep may vary a setting that does not affect this learner.
        const conditionKey = JSON.stringify([part.name, seedInputs.faces, language.name, getVariantKey(seedInputs)]);
        if (partByConditionKey.getOrInsert(conditionKey, part) !== part) continue;
        conditions.push({
          ...seedInputs,
          position: conditions.length,
          part: part.name ?? '',
          language: language.name,
          title: language.title,
          description: language.description,
          constraintSet: constraintSet?.name ?? null,
          constraints,
          firstSeed: computeFirstSeed(seed, language),
          runs: part.runs,
        });
        if (shard) {
          const defaultSettings = validateInput(learner.settings, {});
          contents.push({
            condition: conditions[conditions.length - 1],
            language,
            constraintSet,
            defaultSettings,
          });
        }
      }
    }
  }
  // Shards must compute the same id independently.
  const id = shard ? computeShardedExperimentId(seed, contents) : generateId();
  return {
    id,
    kind,
    title,
    createdAt: Date.now(),
    seed,
    request,
    shard: shard ?? null,
    conditions,
    documents: [...documents.values()],
  };
}
