import { z } from 'zod';
import {
  loadEncodedTypology,
  loadTypology,
  loadTypologyDefinition,
  loadTypologyEntry,
  type StoredTypology,
} from '../../archive/typologies.ts';
import type { ConstraintSet } from '../../grammar/constraints/constraint-set.ts';
import type { Typology } from '../../languages/typology.ts';
import type { AppContext } from '../../service/app-context.ts';
import { defineOperation } from '../../service/operation.ts';
import { resolveConstraintSet } from '../../service/references.ts';
import { catchInputError, InputError } from '../../text/input-error.ts';
import { loadTypologyClasses } from '../../archive/typology-classes.ts';
import { buildDetails } from './execution.ts';
import { matchAttestedPatterns } from './model/attested-patterns.ts';
import type { Implication } from './model/implications.ts';
import { listDistinctWinners } from './model/queries.ts';
import {
  buildAttestedLanguageRow,
  buildLanguageTotal,
  computeCoverage,
  hasWordShapes,
  listStructures,
  type ClassifiedLanguageRow,
  type ComparisonSide,
} from './model/results.ts';
import { formatConstraintSetReference, idRequest } from './request.ts';
import { checkWordShapes, getSharedLanguages, languageFilter, selectLanguages } from './selection.ts';

export * from './class-operations.ts';
export * from './learnability-operations.ts';
export * from './lifecycle-operations.ts';

const pageRequest = idRequest.extend({ offset: z.int().min(0).default(0), limit: z.int().min(1).default(100) });

/** Returns the name of `constraintSet` if that still resolves to the same version, and otherwise `NAME@HASH`. */
function findShortestSetReference(context: AppContext, constraintSet: ConstraintSet): string {
  const reference = formatConstraintSetReference(constraintSet);
  const currentSet = catchInputError(() => resolveConstraintSet(context, constraintSet.name)).value;
  return currentSet && formatConstraintSetReference(currentSet) === reference ? constraintSet.name : reference;
}

/** Describes a typology in any status. `inputs` has each input's possible winners, and is empty until it is done. */
export const getFactorialTypology = defineOperation(idRequest, (context, { id }) => {
  const { archive } = context;
  const entry = loadTypologyEntry(archive, id);
  const { source, constraints, model, fixed, oneOf } = loadTypologyDefinition(archive, entry.id);
  const inputs = entry.counts && !entry.isTrashed ? loadTypology(archive, id).typology.inputs : [];
  return {
    ...buildDetails(entry),
    constraints,
    model,
    fixed,
    oneOf,
    hasWordShapes: 'shapes' in source,
    constraintSet: 'constraintSet' in source ? formatConstraintSetReference(source.constraintSet) : undefined,
    /** What a form calls the set, to train on the typology's languages. */
    trainingConstraintSet:
      'constraintSet' in source ? findShortestSetReference(context, source.constraintSet) : undefined,
    /** Includes the disabled ones. */
    allConstraints:
      'tableaux' in source ? source.tableaux.constraints : source.constraintSet.constraints.map(({ name }) => name),
    inputs: inputs.map(({ input, winnerSets }) => ({
      input,
      forms: listDistinctWinners(winnerSets, 'forms'),
      parses: listDistinctWinners(winnerSets, 'parses'),
    })),
  };
});

export const listFactorialLanguages = defineOperation(
  pageRequest.extend(languageFilter.shape),
  ({ archive }, { id, offset, limit, ...filter }) => {
    const stored = loadTypology(archive, id);
    const indices = selectLanguages(archive, stored, filter);
    const summaries = loadTypologyClasses(archive, stored.id);
    return {
      total: indices.length,
      classifiedCount: summaries.size,
      rows: indices.slice(offset, offset + limit).map((index): ClassifiedLanguageRow => ({
        ...buildAttestedLanguageRow(stored, index),
        classes: summaries.get(index),
      })),
    };
  },
);

/** Returns the numbers of the first `limit` languages that match the filter. */
export const listFactorialLanguageNumbers = defineOperation(
  idRequest.extend({ ...languageFilter.shape, limit: z.int().min(1) }),
  ({ archive }, { id, limit, ...filter }) =>
    selectLanguages(archive, loadTypology(archive, id), filter)
      .slice(0, limit)
      .map((index) => index + 1),
);

export const getFactorialLanguage = defineOperation(
  idRequest.extend({ number: z.int().min(1) }),
  ({ archive }, { id, number }) => {
    const stored = loadTypology(archive, id);
    const { languageCount } = stored.counts;
    if (number > languageCount)
      throw new InputError(`The language numbers range from 1 to ${languageCount}.`, { setting: 'number' });
    return { ...buildAttestedLanguageRow(stored, number - 1), structures: listStructures(stored, number - 1) };
  },
);

export const getFactorialCoverage = defineOperation(idRequest, ({ archive }, { id }) => {
  const stored = loadTypology(archive, id);
  checkWordShapes(stored);
  return computeCoverage(stored);
});

const implicationCache = new WeakMap<Typology, Implication[]>();

/** Returns a page of the t-order. `input` and `form` restrict the antecedent. */
export const getFactorialImplications = defineOperation(
  pageRequest.extend({ input: z.string().optional(), form: z.string().optional() }),
  async ({ archive, interactivePool }, { id: idPrefix, offset, limit, input, form }, signal) => {
    const { id, typology } = loadTypology(archive, idPrefix);
    const implications =
      implicationCache.get(typology) ??
      (await interactivePool.runJob('factorial', 'runImplicationsJob', loadEncodedTypology(archive, id), signal));
    implicationCache.set(typology, implications);
    const rows = implications.filter((row) => row.input === (input ?? row.input) && row.form === (form ?? row.form));
    return { total: rows.length, rows: rows.slice(offset, offset + limit) };
  },
);

function buildComparisonSide(stored: StoredTypology, other: StoredTypology): ComparisonSide {
  const { id, title, definition, typology } = stored;
  const isShared = getSharedLanguages(typology)(other.typology);
  const groups = Object.groupBy(isShared.keys(), (index) => (isShared[index] ? 'shared' : 'exclusive'));
  const listExclusivePatterns = (): ComparisonSide['exclusivePatterns'] => {
    const otherPatterns = matchAttestedPatterns(other.typology).patterns;
    return matchAttestedPatterns(typology)
      .patterns.filter(
        ({ languageIndices }, index) => languageIndices.length > 0 && otherPatterns[index].languageIndices.length === 0,
      )
      .map((match) => ({ pattern: match.pattern, title: match.title, isMainStressOnly: match.isMainStressOnly }));
  };
  return {
    id,
    title,
    isSample: definition.sample !== undefined,
    shared: buildLanguageTotal(typology, groups.shared ?? []),
    exclusive: buildLanguageTotal(typology, groups.exclusive ?? []),
    exclusivePatterns: hasWordShapes(stored) && hasWordShapes(other) ? listExclusivePatterns() : null,
  };
}

/** Returns the sides of `id` and `other`. `listFactorialLanguages` with `absentFrom` lists the exclusive languages. */
export const compareFactorialTypologies = defineOperation(
  idRequest.extend({ other: z.string() }),
  ({ archive }, { id, other }): [ComparisonSide, ComparisonSide] => {
    const [first, second] = [id, other].map((idPrefix) => loadTypology(archive, idPrefix));
    return [buildComparisonSide(first, second), buildComparisonSide(second, first)];
  },
);
