/** The request for a factorial typology: its schema and resolution. */
import { z } from 'zod';
import type { Archive } from '../../archive/archive.ts';
import { createDocument } from '../../archive/documents.ts';
import { checkOutsideTrash, loadTypologyDefinition, loadTypologyEntry } from '../../archive/typologies.ts';
import type { ConstraintSet } from '../../grammar/constraints/constraint-set.ts';
import { getConstraintNames, listEnabledConstraints } from '../../languages/conversions.ts';
import { resolveConstraintList, type ConstraintNames } from '../../languages/constraint-names.ts';
import type { Language } from '../../languages/language.ts';
import { parseFixedRankings } from '../../languages/ranking-notation.ts';
import { resolveShapeRange, STANDARD_SHAPES } from '../../languages/shape-range.ts';
import type { TypologyDefinition } from '../../languages/typology.ts';
import { formatVersionReference } from '../../languages/version-reference.ts';
import { formatShape } from '../../prosody/word.ts';
import type { AppContext } from '../../service/app-context.ts';
import { resolveLanguage } from '../../service/references.ts';
import { problemSettings, resolveProblemOptions } from '../../service/problem-settings.ts';
import { formatCount, formatList } from '../../text/format-text.ts';
import { addErrorContext, InputError } from '../../text/input-error.ts';

/** In OT a step is a state of the search, and in HG a linear program. */
const DEFAULT_STEP_LIMITS = { ot: 2_000_000, hg: 1_000_000 };
const MAX_CHOICE_COUNT = 1000;
const DEFAULT_SEED = 1;

export const typologySettings = problemSettings.omit({ frequencies: true }).extend({
  model: z.enum(['ot', 'hg']).default('ot').describe('Rank the constraints (ot) or weight them (hg)'),
  limit: z
    .int()
    .min(1)
    .max(1e9)
    .optional()
    .describe('Stop after this many states in OT (default: 2,000,000) or linear programs in HG (default: 1,000,000)'),
  sample: z.int().min(1).max(1e6).optional().describe('Evaluate this many random grammars, which gives a lower bound'),
  seed: z.int().min(0).optional().describe('The random seed of the sample; 1 by default'),
});

export const typologyRequest = typologySettings.extend({
  /** A language that has tableaux. Without it, `constraints` generates the candidates. */
  language: z.string().optional(),
  fixed: z.array(z.string()).default([]),
  oneOf: z.array(z.array(z.string())).default([]),
  /** The text of an OTSoft a-priori file. */
  aPriori: z.string().optional(),
});

export type TypologyRequest = z.output<typeof typologyRequest>;

export const idRequest = z.strictObject({ id: z.string() });

/** The settings that can change when an archived typology is restarted. */
export const searchSettings = typologySettings.pick({ limit: true, sample: true, seed: true });

export const restartRequest = idRequest.extend(searchSettings.shape);

export interface ResolvedTypologyRequest {
  readonly title: string;
  readonly definition: TypologyDefinition;
  readonly request: TypologyRequest;
}

export const getStepLimit = ({ limit, model, sample }: TypologyRequest): number =>
  sample ?? limit ?? DEFAULT_STEP_LIMITS[model];

/** Refers to the set's content, since its name may later refer to other content. */
export const formatConstraintSetReference = (constraintSet: ConstraintSet): string =>
  formatVersionReference(constraintSet.name, createDocument(constraintSet).hash);

function resolveGroups(names: ConstraintNames, enabledNames: readonly string[], oneOf: string[][]): string[][] {
  const groups = oneOf.map((group) => resolveConstraintList(names, group));
  if (groups.some(({ length }) => length < 2)) throw new InputError('A group needs at least two constraints.');
  for (const [index, name] of groups.flat().entries()) {
    if (!enabledNames.includes(name)) throw new InputError(`The constraint "${name}" is disabled.`);
    if (groups.flat().indexOf(name) < index) throw new InputError(`The constraint "${name}" is listed twice.`);
  }
  if (groups.reduce((count, { length }) => count * length, 1) > MAX_CHOICE_COUNT)
    throw new InputError(`The groups allow more than ${MAX_CHOICE_COUNT} choices of constraints.`);
  return groups;
}

function resolveTableauSource(
  { name, tableaux, abbreviations }: Language,
  shapes?: string,
): TypologyDefinition['source'] {
  if (!tableaux) throw new InputError(`${name} has no tableaux. Choose a constraint set.`, { setting: 'language' });
  if (shapes !== undefined)
    throw new InputError(`${name} has its own tableaux, so shapes cannot be applied.`, { setting: 'shapes' });
  return { tableaux, abbreviations };
}

function resolveSample({ sample, seed }: z.output<typeof searchSettings>): TypologyDefinition['sample'] {
  if (sample !== undefined) return { grammarCount: sample, seed: seed ?? DEFAULT_SEED };
  if (seed !== undefined) throw new InputError('A seed applies only to a sample.', { setting: 'seed' });
  return undefined;
}

const formatSampleSuffix = ({ sample }: TypologyDefinition): string =>
  sample ? `, a sample of ${formatCount(sample.grammarCount, 'grammar')}` : '';

function formatTitle(sourceName: string, request: TypologyRequest, definition: TypologyDefinition): string {
  const { model, fixed, oneOf } = definition;
  const parts = [
    `${sourceName} in ${model.toUpperCase()}`,
    request.without?.length && `without ${formatList(request.without, 3)}`,
    request.shapes !== undefined && `shapes ${formatList(request.shapes.split(','), 3)}`,
    fixed.length > 0 && formatCount(fixed.length, 'fixed ranking'),
    ...oneOf.map((group) => formatList(group, 3, 'or')),
  ];
  return parts.filter(Boolean).join(', ') + formatSampleSuffix(definition);
}

async function readAPrioriTexts({ aPriori }: TypologyRequest): Promise<string[]> {
  if (aPriori === undefined) return [];
  const { readAPrioriRankings } = await import('../../formats/a-priori.ts');
  try {
    return await readAPrioriRankings({ name: 'a-priori.txt', bytes: new TextEncoder().encode(aPriori) });
  } catch (error) {
    throw error instanceof InputError
      ? InputError.fromData({ ...error.data, file: undefined, setting: 'aPriori' })
      : error;
  }
}

export async function resolveTypologyRequest(
  context: AppContext,
  request: TypologyRequest,
): Promise<ResolvedTypologyRequest> {
  const { language: reference, shapes } = request;
  const sample = resolveSample(request);
  const options = resolveProblemOptions(context, request);
  const language =
    reference === undefined
      ? undefined
      : addErrorContext({ setting: 'language' }, () => resolveLanguage(context, reference));
  const source = language
    ? resolveTableauSource(language, shapes)
    : addErrorContext({ setting: 'shapes' }, () => ({
        constraintSet: options.constraints,
        shapes: resolveShapeRange(shapes ?? STANDARD_SHAPES, 2).map(formatShape),
      }));
  const names = getConstraintNames(language ?? {}, options.constraints);
  const constraints = listEnabledConstraints(language ?? {}, options);
  const aPrioriTexts = await readAPrioriTexts(request);
  addErrorContext({ setting: 'aPriori' }, () => parseFixedRankings(names, aPrioriTexts));
  // Sorted, so that equivalent requests have the same id.
  const fixed = addErrorContext({ setting: 'fixed' }, () =>
    parseFixedRankings(names, [...aPrioriTexts, ...request.fixed]),
  )
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
    .map(([higher, lower]) => [names.names[higher], names.names[lower]] as const);
  const definition = {
    source,
    constraints,
    model: request.model,
    fixed: fixed.filter((pair) => pair.every((name) => constraints.includes(name))),
    oneOf: addErrorContext({ setting: 'oneOf' }, () => resolveGroups(names, constraints, request.oneOf)),
    sample,
  };
  return { title: formatTitle(language?.name ?? options.constraints.name, request, definition), definition, request };
}

/** Uses the archived definition, because the names in its request may now refer to other content, or to none. */
export function resolveRestartRequest(
  archive: Archive,
  { id: idPrefix, ...settings }: z.output<typeof restartRequest>,
): ResolvedTypologyRequest {
  const entry = loadTypologyEntry(archive, idPrefix);
  checkOutsideTrash(entry);
  const storedRequest = typologyRequest.parse(entry.request);
  const request = { ...storedRequest, limit: settings.limit ?? storedRequest.limit };
  const storedDefinition = loadTypologyDefinition(archive, entry.id);
  const sample = resolveSample(settings);
  if (!sample) return { title: entry.title, definition: storedDefinition, request };
  if (storedDefinition.sample) throw new InputError('This typology is already a sample.', { setting: 'sample' });
  const definition = { ...storedDefinition, sample };
  return {
    title: entry.title + formatSampleSuffix(definition),
    definition,
    request: { ...request, sample: settings.sample, seed: settings.seed },
  };
}
