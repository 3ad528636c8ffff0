import { parse } from 'node:path';
import type { Condition } from '../../archive/conditions.ts';
import type { PlanWithoutDocuments } from '../../archive/copy.ts';
import { getOriginalName } from '../../languages/variants.ts';
import { formatList } from '../../text/format-text.ts';
import { PathRedactor } from './paths.ts';

const MAX_LISTED_NAME_COUNT = 3;

const listNames = (conditions: readonly Condition[]): Set<string> =>
  new Set(conditions.flatMap(({ language, constraintSet }) => [getOriginalName(language), constraintSet ?? []].flat()));

function formatExcerptTitle(conditions: readonly Condition[]): string {
  const [learners, languages] = (['learner', 'language'] as const).map((field) =>
    formatList([...new Set(conditions.map((condition) => condition[field]))], MAX_LISTED_NAME_COUNT),
  );
  return `${learners} on ${languages}`;
}

/** Returns the title that the user gave `plan`, unless it names a language or set that `conditions` leave out. */
function findSafeUserTitle(plan: PlanWithoutDocuments, conditions: readonly Condition[]): string | undefined {
  const { title } = (plan.request ?? {}) as { title?: string };
  const omittedNames = [...listNames(plan.conditions).difference(listNames(conditions))];
  const namesOmitted = omittedNames.some((name) => title?.toLowerCase().includes(parse(name).name.toLowerCase()));
  return namesOmitted ? undefined : title;
}

/**
 * Returns the plan as it is exported: only `usedConditions`, and no paths. The request and generated title describe the
 * whole plan, and a study's tables need all of it, so an excerpt is a plain experiment without them.
 */
export function buildExportedPlan(
  plan: PlanWithoutDocuments,
  usedConditions: readonly Condition[],
): PlanWithoutDocuments {
  const redactor = new PathRedactor(plan.request, plan.conditions);
  const conditions = usedConditions.map((condition) => redactor.redactCondition(condition));
  if (conditions.length === plan.conditions.length) {
    return {
      ...plan,
      title: redactor.redactText(plan.title),
      request: redactor.redactRequest(plan.request),
      conditions,
    };
  }
  const userTitle = findSafeUserTitle(plan, usedConditions);
  const title = userTitle === undefined ? undefined : redactor.redactText(userTitle);
  return {
    ...plan,
    kind: 'learning',
    title: title ?? formatExcerptTitle(conditions),
    request: { title },
    shard: null,
    isExcerpt: true,
    conditions,
  };
}
