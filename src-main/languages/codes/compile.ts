// A code compiles to a derivation: the acceptor of all unstressed words is composed with one transducer for each rule,
// clause and restriction. Regular languages are closed under composition, so the result is exact for words of any
// length.
import type { Acceptor } from '../../automata/acceptor.ts';
import { pairBranches, type Derivation } from './branches.ts';
import { applyMainRule } from './main-stress.ts';
import { unionAcceptors, applyTransducer } from './transducer.ts';
import { RESOLVE_SECONDARY_STRESS } from './secondary-transducers.ts';
import { applyClause, hasProvisionalBeats } from './secondary-stress.ts';
import { createRestrictionFilter, createLengthFilter, buildUnstressedAcceptor } from './shapes.ts';
import { isAnyLength, promotesSecondaryStress, type StressCode } from './syntax.ts';

export interface CompiledCode {
  /** Minimal and deterministic, on syllables such as `L`, `H1` and `S2`. */
  readonly acceptor: Acceptor;
  /** The number of weight levels in the acceptor's alphabet. */
  readonly levels: number;
}

export function compileCode({ main, secondary, restrictions, weightLevelCount }: StressCode): CompiledCode {
  const unstressedAcceptor = buildUnstressedAcceptor(weightLevelCount);
  const stressedAcceptor = unionAcceptors(
    pairBranches(main, secondary).map((derivation) => {
      const derivedAcceptor = applyDerivation(unstressedAcceptor, derivation);
      return isAnyLength(derivation.lengths)
        ? derivedAcceptor
        : applyTransducer(derivedAcceptor, createLengthFilter(derivation.lengths));
    }),
  );
  return {
    acceptor: restrictions.map(createRestrictionFilter).reduce(applyTransducer, stressedAcceptor),
    levels: weightLevelCount,
  };
}

function applyDerivation(unstressedAcceptor: Acceptor, { rule, clauses }: Derivation): Acceptor {
  if (promotesSecondaryStress(rule)) {
    const promotedAcceptor = applyMainRule(clauses.reduce(applyClause, unstressedAcceptor), rule);
    return clauses.some(hasProvisionalBeats)
      ? applyTransducer(promotedAcceptor, RESOLVE_SECONDARY_STRESS)
      : promotedAcceptor;
  }
  return clauses.reduce(
    (inputAcceptor, clause) => {
      const outputAcceptor = applyClause(inputAcceptor, clause);
      return hasProvisionalBeats(clause) ? applyTransducer(outputAcceptor, RESOLVE_SECONDARY_STRESS) : outputAcceptor;
    },
    applyMainRule(unstressedAcceptor, rule),
  );
}
