/**
 * Seeds and shard ids. Both hash positional arrays, so property names and key order do not affect them.
 * Changing a record here changes what `--seed` produces: test/execution/identity.test.ts pins the values.
 */
import { isDeepStrictEqual } from 'node:util';
import { serializeOptionalOverrides } from '../analysis/override-key.ts';
import type { Condition } from '../archive/conditions.ts';
import { computeId } from '../archive/ids.ts';
import type { ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import type { Tableaux } from '../grammar/tableaux.ts';
import type { LanguageData, GrammarSpec } from '../languages/language.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';

const serializeConstraintSet = ({ candidates, constraints }: ConstraintSet): unknown[] => [
  candidates,
  constraints.map(({ definition }) => definition),
];

const serializeTableaux = ({ tableaux }: Tableaux): unknown[] =>
  tableaux.map(({ input, outputs }) => [
    input,
    outputs.map(({ form, frequency, parses }) => [
      form,
      frequency,
      parses.map(({ parse, violations }) => [parse, violations]),
    ]),
  ]);

function serializeGrammar(grammar: GrammarSpec): unknown[] {
  const names = grammar.constraints.constraints.map(({ name }) => name);
  return [
    serializeConstraintSet(grammar.constraints),
    'ranking' in grammar ? grammar.ranking.map((name) => names.indexOf(name)) : null,
    'weights' in grammar ? grammar.weights : null,
    grammar.levels ?? 2,
    grammar.monosyllables ?? false,
  ];
}

/**
 * Hashes a language without its labels, constraint names, examples and abbreviations.
 * The hash of its stored document is unsuitable: it covers the JSON text, including key names and key order.
 */
const hashLanguageContent = memoizeByIdentity(({ forms, acceptor, levels, tableaux, grammar }: LanguageData): string =>
  computeId(
    forms?.map(({ form, frequency }) => [form, frequency]),
    acceptor && [
      acceptor.size,
      acceptor.starts,
      acceptor.finals,
      acceptor.transitions.map(({ from, symbol, to }) => [from, symbol, to]),
    ],
    levels,
    tableaux && serializeTableaux(tableaux),
    grammar && serializeGrammar(grammar),
  ),
);

/** The 32-bit seed of run 0 on `language`, under any learner, settings and constraints. Run n adds n. */
export const computeFirstSeed = (experimentSeed: number, language: LanguageData): number =>
  parseInt(computeId(experimentSeed, hashLanguageContent(language)).slice(0, 8), 16);

/** Replaces each object in `value` by its defined entries, sorted by key. */
function sortEntries(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sortEntries);
  if (typeof value !== 'object' || value === null) return value;
  return Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .map(([key, field]) => [key, sortEntries(field)]);
}

/** A condition, with the content that its document hashes refer to and its learner's default settings. */
export interface ConditionContent {
  readonly condition: Condition;
  readonly language: LanguageData;
  readonly constraintSet: ConstraintSet | undefined;
  readonly defaultSettings: SettingValues;
}

/** Constraint names are included, since settings and results refer to them. Default settings are omitted. */
function serializeCondition({ condition, language, constraintSet, defaultSettings }: ConditionContent): unknown[] {
  const { shapes, frequencies, without = [] } = condition.changes;
  const settings = Object.entries(condition.settings).filter(
    ([key, value]) => !isDeepStrictEqual(value, defaultSettings[key]),
  );
  return [
    hashLanguageContent(language),
    constraintSet && [serializeConstraintSet(constraintSet), constraintSet.constraints.map(({ name }) => name)],
    language.tableaux?.constraints,
    [shapes, sortEntries(frequencies ?? {}), without.toSorted(), ...serializeOptionalOverrides(condition.changes)],
    condition.learner,
    sortEntries(Object.fromEntries(settings)),
    condition.runs,
  ];
}

/** The experiment id that all shards of one plan compute independently. */
export const computeShardedExperimentId = (experimentSeed: number, contents: readonly ConditionContent[]): string =>
  computeId(experimentSeed, contents.map(serializeCondition));
