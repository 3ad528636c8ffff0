/** The experiment form's unparsed field values, and their conversion to and from a request. */
import type { z } from 'zod';
import { DEFAULT_CONSTRAINT_SET } from '../../src-main/grammar/constraints/constraint-set.ts';
import { sampleSettings } from '../../src-main/languages/sampling/settings.ts';
import { getLearner, SELECTABLE_LEARNERS } from '../../src-main/learners/registry.ts';
import {
  validateInput,
  parseSetting,
  listSettingFields,
  formatSetting,
  type SettingField,
} from '../../src-main/learners/setting-fields.ts';
import {
  createSingleValueGrid,
  expandLearnerGrids,
  factorLearners,
  SWEEPABLE_DATA_KEYS,
  type LearnerConfiguration,
  type SettingGrid,
} from '../../src-main/learners/setting-grid.ts';
import { verificationSettings } from '../../src-main/learners/verification/settings.ts';
import { catchInputError } from '../../src-main/text/input-error.ts';
import type { ExperimentRequest } from '../../src-main/service/request.ts';
import type { OperationInput } from '../api.ts';

export type SettingFieldValues = Partial<Record<string, string | boolean>>;

export interface LearnerDraft {
  name: string;
  fieldValues: SettingFieldValues;
}

export interface ExperimentDraft {
  /** Language references in command-line syntax: `ts:52`, `ts:1-10`, `heinz:all`, `code:12/2R`. */
  languages: string[];
  learners: LearnerDraft[];
  constraints: string;
  /** The further sets of a sweep. */
  otherConstraints: string[];
  without: string[];
  shapes: string;
  frequencies: string;
  /** The fields of `samplingSettings`. */
  samplingValues: SettingFieldValues;
  runs: string;
  seed: string;
  title: string;
}

export const samplingSettings = sampleSettings.extend(verificationSettings.shape);

export const findSettingsSchema = (learnerName: string): z.ZodObject | undefined =>
  SELECTABLE_LEARNERS.find(({ name }) => name === learnerName)?.settings;

/** A semicolon after a number or a keyword. Any other is part of a constraint's name. */
const VALUES_SEPARATOR_PATTERN = /(?<=(?:^|[;=])\s*(?:[-+\d.e_,]+|random)\s*);/i;

/** Splits the text of a field into the values of a sweep, which are separated by semicolons. */
export const splitFieldText = (kind: SettingField['kind'], text: string): string[] =>
  text
    .split(kind === 'values' ? VALUES_SEPARATOR_PATTERN : ';')
    .map((valueText) => valueText.trim())
    .filter((valueText) => valueText !== '');

export const joinFieldValues = (values: readonly unknown[]): string => values.map(formatSetting).join('; ');

const parseFieldValues = (kind: SettingField['kind'], value: string | boolean = ''): unknown[] =>
  typeof value === 'boolean' ? [value] : splitFieldText(kind, value).map((text) => parseSetting({ kind }, text));

function parseLearnerGrid({ name, fieldValues }: LearnerDraft): SettingGrid {
  const schema = findSettingsSchema(name);
  const entries = (schema ? listSettingFields(schema) : []).map(
    ({ key, kind }) => [key, parseFieldValues(kind, fieldValues[key])] as const,
  );
  return Object.fromEntries(entries.filter(([, values]) => values.length > 0));
}

/** Returns a learner for each combination of the values in `drafts`, validated. An empty field takes its default. */
export const parseLearnerDrafts = (drafts: readonly LearnerDraft[]): LearnerConfiguration[] =>
  expandLearnerGrids(drafts.map((draft) => ({ name: draft.name, grid: parseLearnerGrid(draft) }))).map(
    ({ name, settings }) => ({ name, settings: validateInput(getLearner(name).settings, settings) }),
  );

/** Whether every run with the same settings of `draft` has the same outcome. Returns false if the settings are invalid. */
export function isLearnerDraftDeterministic(draft: LearnerDraft): boolean {
  const { value: learners } = catchInputError(() => parseLearnerDrafts([draft]));
  return learners?.every(({ name, settings }) => getLearner(name).isDeterministic(settings)) ?? false;
}

/**
 * Converts `draft` to a request. Non-numeric text in a numeric field is passed through, since the service validates the
 * request. Only the learners' settings can have several values.
 */
export function buildExperimentRequest(draft: ExperimentDraft): OperationInput<'startExperiment'> {
  const parseField = (kind: SettingField['kind'], text: string): unknown =>
    text.trim() === '' ? undefined : parseSetting({ kind }, text.trim());
  const samplingEntries = listSettingFields(samplingSettings).map(
    ({ key, kind }) => [key, parseField(kind, String(draft.samplingValues[key] ?? ''))] as const,
  );
  return {
    languages: [...draft.languages],
    learners: parseLearnerDrafts(draft.learners),
    constraints: draft.constraints,
    without: draft.without.length > 0 ? [...draft.without] : undefined,
    shapes: parseField('text', draft.shapes),
    frequencies: parseField('values', draft.frequencies),
    ...Object.fromEntries(samplingEntries),
    runs: parseField('number', draft.runs),
    seed: parseField('number', draft.seed),
    title: parseField('text', draft.title),
  } as OperationInput<'startExperiment'>;
}

/** Like `buildExperimentRequest`, but the training-data settings can have several values too. */
export function buildSweepRequest(draft: ExperimentDraft): OperationInput<'startExperiment'> {
  const grid: SettingGrid = {
    constraints: [draft.constraints, ...draft.otherConstraints],
    shapes: parseFieldValues('text', draft.shapes),
    ...Object.fromEntries(
      listSettingFields(samplingSettings).map(({ key, kind }) => [
        key,
        parseFieldValues(kind, draft.samplingValues[key]),
      ]),
    ),
  };
  const sweptKeys = SWEEPABLE_DATA_KEYS.filter((key) => grid[key].length > 1);
  return {
    ...buildExperimentRequest(draft),
    ...Object.fromEntries(SWEEPABLE_DATA_KEYS.map((key) => [key, grid[key].at(0)])),
    sweep: sweptKeys.length === 0 ? undefined : Object.fromEntries(sweptKeys.map((key) => [key, [...grid[key]]])),
  };
}

/** Returns the fields of `schema` whose values in `grid` are not just the default. */
function formatSettingFields(schema: z.ZodObject | undefined, grid: SettingGrid): SettingFieldValues {
  const nonDefaultFields = (schema ? listSettingFields(schema) : []).filter(
    ({ key, default: defaultValue }) => key in grid && joinFieldValues(grid[key]) !== formatSetting(defaultValue),
  );
  return Object.fromEntries(
    nonDefaultFields.map(({ key, kind }) => [
      key,
      kind === 'switch' ? grid[key][0] === true : joinFieldValues(grid[key]),
    ]),
  );
}

/** Returns the form values that reproduce `request`. */
export function createExperimentDraft(request: Partial<ExperimentRequest>): ExperimentDraft {
  const formatField = (value: unknown): string => (value === undefined ? '' : formatSetting(value));
  const { learners = [{ name: SELECTABLE_LEARNERS[0].name, settings: {} }] } = request;
  const [constraints, ...otherConstraints] = request.sweep?.constraints?.map(String) ?? [
    request.constraints ?? DEFAULT_CONSTRAINT_SET,
  ];
  return {
    languages: [...new Set(request.languages)],
    learners: factorLearners(learners).map(({ name, grid }) => ({
      name,
      fieldValues: formatSettingFields(findSettingsSchema(name), grid),
    })),
    constraints,
    otherConstraints,
    without: request.without ?? [],
    shapes: joinFieldValues(request.sweep?.shapes ?? [request.shapes ?? '']),
    frequencies: formatField(request.frequencies),
    samplingValues: formatSettingFields(samplingSettings, { ...createSingleValueGrid(request), ...request.sweep }),
    runs: formatField(request.runs),
    seed: formatField(request.seed),
    title: formatField(request.title),
  };
}
