/** Whether a condition's language has variable data, on which a grammar has a fit and is neither a success nor a failure. */
import { DEFAULT_CONSTRAINT_SET, getConstraintSet, type ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import { buildProblem, listForms } from '../languages/conversions.ts';
import type { LanguageData } from '../languages/language.ts';
import { hasFreeVariation } from '../learners/online/convergence.ts';
import { formatShape, parseShape } from '../prosody/word.ts';
import { catchInputError } from '../text/input-error.ts';
import type { Archive } from './archive.ts';
import { loadConditionsByKey, type Condition } from './conditions.ts';
import { loadDocumentValue } from './documents.ts';

/** The keys identify content, so the entries hold for every archive. */
const variationCache = new Map<string, boolean>();

/** A necessary condition for variable data, which costs much less than building the candidates. */
function hasAlternativeForms(language: LanguageData, shapes: string | undefined): boolean {
  if (language.tableaux)
    return language.tableaux.tableaux.some(
      ({ outputs }) => outputs.filter(({ frequency }) => frequency > 0).length > 1,
    );
  const forms = listForms(language, shapes);
  return new Set(forms.map(({ form }) => formatShape(parseShape(form)))).size < forms.length;
}

function detectVariableData(archive: Archive, { faces, constraintDocument, changes }: Condition): boolean {
  const language = loadDocumentValue(archive, faces) as LanguageData;
  const loadConstraintSet = (): ConstraintSet =>
    constraintDocument
      ? (loadDocumentValue(archive, constraintDocument) as ConstraintSet)
      : getConstraintSet(DEFAULT_CONSTRAINT_SET);
  const { value = false } = catchInputError(
    () =>
      hasAlternativeForms(language, changes.shapes) &&
      hasFreeVariation(buildProblem(language, { ...changes, constraints: loadConstraintSet() })),
  );
  return value;
}

/** False for an automaton learner, which has no constraints and is judged on the set of forms. */
export function isVariableCondition(archive: Archive, condition: Condition): boolean {
  if (condition.constraints.length === 0) return false;
  const { shapes, frequencies, tokens } = condition.changes;
  // With `tokens`, `frequencies` applies only to the sample.
  const dataKey = JSON.stringify([condition.faces, shapes, tokens === undefined ? frequencies : undefined]);
  return variationCache.getOrInsertComputed(dataKey, () => detectVariableData(archive, condition));
}

/** Returns the keys of the conditions that have runs and variable data, in one experiment or in all. */
export function findVariableConditionKeys(archive: Archive, experimentId?: string): number[] {
  const keyGroups = archive
    .queryColumn<string>(
      `SELECT json_group_array(c.key) FROM conditions c JOIN experiments e ON e.key = c.experiment
       WHERE constraints <> '[]' AND e.id = coalesce(?, e.id) AND EXISTS (SELECT 1 FROM runs WHERE condition = c.key)
       GROUP BY faces, changes`,
      experimentId ?? null,
    )
    .map((json) => JSON.parse(json) as number[]);
  const conditions = loadConditionsByKey(
    archive,
    keyGroups.map(([key]) => key),
  );
  return keyGroups.filter(([key]) => isVariableCondition(archive, conditions.get(key) as Condition)).flat();
}
