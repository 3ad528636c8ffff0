/** Converts search text to SQL predicates on `runs r`. Matching ignores case and accents. */
import { formatNonDefaultSettings, type ConditionVariant } from '../analysis/variant.ts';
import { foldText } from '../text/fold-text.ts';
import type { Archive } from './archive.ts';

/** An SQL predicate, followed by its bound parameters. */
export type SqlClause = readonly [string, ...unknown[]];

/** The folded text by which a condition is found. */
interface SearchedCondition {
  readonly key: number;
  readonly text: string;
}

interface SearchedExperiment {
  readonly title: string;
  readonly conditions: readonly SearchedCondition[];
}

interface ConditionRow {
  readonly key: number;
  readonly experiment: number;
  readonly labels: string;
  /** A `ConditionVariant` as JSON. */
  readonly variant: string;
}

const TERM_PREDICATE = `(r.condition IN (SELECT value FROM json_each(?))
  OR r.id GLOB ?
  OR r.note <> '' AND instr(fold_text(r.note), ?)
  OR r.key IN (SELECT run FROM tags WHERE tag IN (SELECT value FROM json_each(?))))`;

function loadSearchedExperiments(archive: Archive): SearchedExperiment[] {
  const rows = archive.queryRows<ConditionRow>(
    `SELECT key, experiment, concat_ws(' ', language, title, learner, constraint_set, part) AS labels,
       format('{"learner":%s,"settings":%s,"constraintSet":%s,"changes":%s}',
         json_quote(learner), settings, json_quote(constraint_set), changes) AS variant
     FROM conditions`,
  );
  const rowsByExperiment = Map.groupBy(rows, ({ experiment }) => experiment);
  const settingsTexts = new Map<string, string>();
  const formatSettings = (variant: string): string => formatNonDefaultSettings(JSON.parse(variant) as ConditionVariant);
  return archive
    .queryRows<{ key: number; title: string; userTitle: string }>(
      "SELECT key, title, coalesce(request ->> 'title', '') AS userTitle FROM experiments",
    )
    .map(({ key, title, userTitle }) => ({
      title: foldText(title),
      conditions: (rowsByExperiment.get(key) ?? []).map((row) => ({
        key: row.key,
        text: foldText(`${row.labels} ${settingsTexts.getOrInsertComputed(row.variant, formatSettings)} ${userTitle}`),
      })),
    }));
}

/**
 * A generated title lists the experiment's languages and learners. So that "ts:9" does not find its runs on other
 * languages, a title matches only a term that none of its conditions has, or a phrase of several terms.
 */
function findMatchingConditions(
  { title, conditions }: SearchedExperiment,
  term: string,
  phrase: string,
): readonly SearchedCondition[] {
  if (phrase !== term && title.includes(phrase)) return conditions;
  const matches = conditions.filter(({ text }) => text.includes(term));
  return matches.length === 0 && title.includes(term) ? conditions : matches;
}

/** Returns one clause for each term of `search`. */
export function buildSearchClauses(archive: Archive, search: string): SqlClause[] {
  const terms = foldText(search).match(/\S+/g);
  if (!terms) return [];
  const experiments = loadSearchedExperiments(archive);
  const tags = archive.queryColumn<string>('SELECT DISTINCT tag FROM tags');
  return terms.map((term) => {
    const conditions = experiments.flatMap((experiment) => findMatchingConditions(experiment, term, terms.join(' ')));
    return [
      TERM_PREDICATE,
      JSON.stringify(conditions.map(({ key }) => key)),
      /^[\da-f]+$/.test(term) ? `${term}*` : null,
      term,
      JSON.stringify(tags.filter((tag) => foldText(tag).includes(term))),
    ];
  });
}
