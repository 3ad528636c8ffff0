/** Places the language of an acceptor in the subregular hierarchy. */
import { CLASS_INCLUSIONS, type ClassKey, type ClassSummary } from './classes.ts';
import { decideLocallyTestable } from './locally-testable.ts';
import type { MinimalDfa } from './minimal-dfa.ts';
import { decidePiecewiseTestable } from './piecewise-testable.ts';
import { buildSemigroup, type Semigroup } from './semigroup.ts';
import { decideStarFree } from './star-free.ts';
import { runWithStepBudget, type StepBudget } from './step-budget.ts';
import { decideStrictlyLocal, decideTierStrictlyLocal } from './strictly-local.ts';
import { decideStrictlyPiecewise } from './strictly-piecewise.ts';
import { STEP_LIMIT_VERDICT, type Verdict } from './verdict.ts';

export type ClassVerdicts = Readonly<Record<ClassKey, Verdict>>;

/** `dfa` must accept at least one word. The semigroup is built only if no subclass settles the answer. */
export function decideClasses(dfa: MinimalDfa): ClassVerdicts {
  const runDecider = (decideClass: (dfa: MinimalDfa, budget: StepBudget) => Verdict): Verdict =>
    runWithStepBudget((budget) => decideClass(dfa, budget)) ?? STEP_LIMIT_VERDICT;
  const verdicts: Record<ClassKey, Verdict> = {
    strictlyLocal: runDecider(decideStrictlyLocal),
    strictlyPiecewise: runDecider(decideStrictlyPiecewise),
    tierStrictlyLocal: runDecider(decideTierStrictlyLocal),
    locallyTestable: STEP_LIMIT_VERDICT,
    piecewiseTestable: runDecider(decidePiecewiseTestable),
    starFree: STEP_LIMIT_VERDICT,
  };
  let semigroup: Semigroup | undefined;
  for (const [classKey, decideClass] of [
    ['locallyTestable', decideLocallyTestable],
    ['starFree', decideStarFree],
  ] as const) {
    const inclusion = CLASS_INCLUSIONS.find(
      ([subclass, superclass]) => superclass === classKey && verdicts[subclass].answer === 'yes',
    );
    verdicts[classKey] = inclusion
      ? { answer: 'yes', kind: 'subclass', relatedClass: inclusion[0] }
      : runDecider((_, budget) => decideClass(dfa, (semigroup ??= buildSemigroup(dfa)), budget));
  }
  for (const [subclass, superclass] of CLASS_INCLUSIONS.toReversed()) {
    if (verdicts[subclass].answer === 'undecided' && verdicts[superclass].answer === 'no')
      verdicts[subclass] = { answer: 'no', kind: 'superclass', relatedClass: superclass };
  }
  return verdicts;
}

const summarizeMembership = ({ answer }: Verdict): boolean | 'undecided' =>
  answer === 'undecided' ? answer : answer === 'yes';

const summarizeLeastK = (verdict: Verdict): number | null | 'undecided' =>
  'k' in verdict ? verdict.k : verdict.answer === 'undecided' ? verdict.answer : null;

export function summarizeVerdicts(verdicts: ClassVerdicts): ClassSummary {
  const tierK = summarizeLeastK(verdicts.tierStrictlyLocal);
  const tier = 'tier' in verdicts.tierStrictlyLocal ? verdicts.tierStrictlyLocal.tier : undefined;
  return {
    strictlyLocal: summarizeLeastK(verdicts.strictlyLocal),
    strictlyPiecewise: summarizeLeastK(verdicts.strictlyPiecewise),
    tierStrictlyLocal: typeof tierK === 'number' ? { k: tierK, tier: tier ?? [] } : tierK,
    locallyTestable: summarizeMembership(verdicts.locallyTestable),
    piecewiseTestable: summarizeMembership(verdicts.piecewiseTestable),
    starFree: summarizeMembership(verdicts.starFree),
  };
}
