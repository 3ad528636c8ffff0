/** The factorial typology form's unparsed field values, and their conversion to and from a request. */
import { DEFAULT_CONSTRAINT_SET } from '../../src-main/grammar/constraints/constraint-set.ts';
import { parseSetting } from '../../src-main/learners/setting-fields.ts';
import type { OperationInput } from '../api.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';
import { navigateToRoute } from '../router.svelte.ts';

type FactorialRequestInput = OperationInput<'startFactorialTypology'>;

export interface FactorialDraft {
  source: 'constraints' | 'tableaux';
  constraints: string;
  /** A reference to a language that has tableaux. */
  language: string;
  shapes: string;
  without: readonly string[];
  model: 'ot' | 'hg';
  /** Each chain lists constraints in descending rank. */
  fixedChains: string[][];
  oneOf: string[][];
  aPrioriFile?: { name: string; text: string };
  limit: string;
  sample: string;
  seed: string;
}

/** Splits `A >> B, C` into one chain for each choice of a constraint from each stratum. */
const parseFixedChains = (text: string): string[][] =>
  text
    .split(/>>|≫/)
    .reduce<string[][]>(
      (chains, stratum) => chains.flatMap((chain) => stratum.split(',').map((name) => [...chain, name.trim()])),
      [[]],
    );

/** Returns undefined for blank `text`. Non-numeric text is passed through, since the service validates the request. */
export const parseNumberField = (text: string): number | undefined =>
  text.trim() === '' ? undefined : (parseSetting({ kind: 'number' }, text.trim()) as number);

const createFactorialDraft = (request: Partial<FactorialRequestInput> = {}): FactorialDraft => ({
  source: request.language === undefined ? 'constraints' : 'tableaux',
  constraints: request.constraints ?? DEFAULT_CONSTRAINT_SET,
  language: request.language ?? '',
  shapes: request.shapes ?? '',
  without: request.without ?? [],
  model: request.model ?? 'ot',
  fixedChains: (request.fixed ?? []).flatMap(parseFixedChains),
  oneOf: request.oneOf ?? [],
  aPrioriFile: request.aPriori === undefined ? undefined : { name: 'Archived file', text: request.aPriori },
  limit: String(request.limit ?? ''),
  sample: String(request.sample ?? ''),
  seed: String(request.seed ?? ''),
});

export const getFactorialDraft = (): Draft<FactorialDraft> => getDraft('factorial/form', createFactorialDraft);

export const FORM_ROUTE = { screen: 'factorial', id: 'new' } as const;

/** Opens the form with the values of `request`. */
export function editRequestCopy(request: FactorialRequestInput): void {
  getFactorialDraft().value = createFactorialDraft(structuredClone(request));
  navigateToRoute(FORM_ROUTE);
}

export function buildFactorialRequest(draft: FactorialDraft): FactorialRequestInput {
  const shapes = draft.shapes.trim();
  const sourceSettings =
    draft.source === 'tableaux'
      ? { language: draft.language }
      : { constraints: draft.constraints, shapes: shapes === '' ? undefined : shapes };
  return {
    ...sourceSettings,
    without: draft.without.length > 0 ? [...draft.without] : undefined,
    model: draft.model,
    fixed: draft.fixedChains.map((chain) => chain.join(' >> ')),
    oneOf: draft.oneOf,
    aPriori: draft.aPrioriFile?.text,
    limit: parseNumberField(draft.limit),
    sample: parseNumberField(draft.sample),
    seed: parseNumberField(draft.seed),
  };
}
