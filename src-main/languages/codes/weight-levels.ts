import { HEAVY } from '../../prosody/syllable.ts';
import type {
  StressAddition,
  SecondaryClause,
  MainRule,
  ShapeRestriction,
  TemplateSlot,
  StressCode,
} from './syntax.ts';

const countSlotLevels = (slots: readonly TemplateSlot[], heavyThreshold: number): number =>
  slots.every((slot) => slot === 'X') ? 1 : heavyThreshold + 1;

function countAdditionLevels({ target, heavyThreshold }: StressAddition): number {
  switch (target.kind) {
    case 'edge-positions':
    case 'rhythm':
      return 1;
    case 'heavies':
      return heavyThreshold + 1;
    case 'feet':
      return Math.max(...target.feet.map(({ slots }) => countSlotLevels(slots, heavyThreshold)));
    case 'flanks':
      return Math.max(...target.flanks.map(({ template }) => countSlotLevels(template.slots, heavyThreshold)));
    case 'conditional':
      return Math.max(HEAVY, ...target.tests.map(({ minWeight }) => minWeight)) + 1;
  }
}

function countClauseLevels(clause: SecondaryClause): number {
  switch (clause.kind) {
    case 'add':
      return countAdditionLevels(clause);
    case 'remove':
      return 1;
    case 'clash':
      return countSlotLevels([clause.winner, clause.loser], HEAVY);
    case 'optional':
      return countClauseLevels(clause.clause);
  }
}

const countRuleLevels = (rule: MainRule): number =>
  rule.kind === 'positions' ? rule.weightLevelCount : rule.kind === 'lexical' ? 1 : 2;

/** Heinz's database also prohibits "light" monosyllables in patterns with one weight, where every syllable is light. */
const countRestrictionLevels = (restriction: ShapeRestriction): number =>
  restriction.endsWith('monosyllables') ? 1 : 2;

/** Returns the minimum number of weight levels required for all the distinctions in a code. */
export const countRequiredWeightLevels = ({
  main,
  secondary,
  restrictions,
}: Omit<StressCode, 'weightLevelCount'>): number =>
  Math.max(
    ...main.map(({ rule }) => countRuleLevels(rule)),
    ...secondary.flatMap(({ clauses }) => clauses.map(countClauseLevels)),
    ...restrictions.map(countRestrictionLevels),
  );
