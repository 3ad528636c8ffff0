import { getConstraintValues } from '../../src-main/analysis/comparison.ts';
import { getConstraintOrder } from '../../src-main/analysis/tableau.ts';
import type { Grammar } from '../../src-main/grammar/grammar.ts';
import { getOutcomeGrammar, type GrammarOutcome } from '../../src-main/learners/outcome.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';

interface GrammarEdits {
  readonly model: Grammar['model'];
  readonly values: readonly number[];
  /** The trajectory time of `values`, if they come from the trajectory. */
  readonly time?: number;
}

/** The value is null while the grammar equals the archived one. */
const getEditsDraft = (runId: string): Draft<GrammarEdits | null> =>
  getDraft<GrammarEdits | null>(`run/${runId}/grammar`, () => null, { isImmutable: true });

export const hasGrammarEdits = (runId: string): boolean => getEditsDraft(runId).value !== null;

/** An editable copy of a run's grammar: a value for each constraint, and the model that interprets the values. */
export class GrammarDraft {
  readonly outcome: GrammarOutcome;
  readonly originalGrammar: Grammar;
  /**
   * Whether the grammar is a ranking without ranking values. Its constraints are then numbered from the lowest ranked
   * up.
   */
  readonly isOrdinal: boolean;
  readonly originalValues: readonly number[];
  readonly #edits: Draft<GrammarEdits | null>;

  readonly grammar: Grammar = $derived.by(() => {
    const { model, values: weights } = this;
    if (!this.isChanged) return this.originalGrammar;
    return model === 'ot' ? { model, ranking: getConstraintOrder({ model: 'hg', weights }) } : { model, weights };
  });

  constructor(runId: string, outcome: GrammarOutcome) {
    const { unit, values } = getConstraintValues(outcome);
    this.outcome = outcome;
    this.originalGrammar = getOutcomeGrammar(outcome);
    this.isOrdinal = unit === 'stratum';
    this.originalValues = this.isOrdinal ? computeOrdinalValues(getConstraintOrder(this.originalGrammar)) : values;
    this.#edits = getEditsDraft(runId);
  }

  get isChanged(): boolean {
    return this.#edits.value !== null;
  }

  get values(): readonly number[] {
    return this.#edits.value?.values ?? this.originalValues;
  }

  get time(): number | undefined {
    return this.#edits.value?.time;
  }

  get model(): Grammar['model'] {
    return this.#edits.value?.model ?? this.originalGrammar.model;
  }

  set model(model: Grammar['model']) {
    this.#storeEdits({ model, values: this.values, time: this.time });
  }

  resetGrammar(): void {
    this.#edits.reset();
  }

  setValues(values: readonly number[], time?: number): void {
    this.#storeEdits({ model: this.model, values, time });
  }

  #storeEdits(edits: GrammarEdits): void {
    const isChanged =
      edits.time !== undefined ||
      edits.model !== this.originalGrammar.model ||
      edits.values.some((value, constraintIndex) => value !== this.originalValues[constraintIndex]);
    this.#edits.value = isChanged ? edits : null;
  }

  /** Moves `constraint` to `rankIndex` in the ranking. */
  moveConstraint(constraint: number, rankIndex: number): void {
    const otherConstraints = getConstraintOrder(this.grammar).filter(
      (constraintIndex) => constraintIndex !== constraint,
    );
    this.setValues(computeOrdinalValues(otherConstraints.toSpliced(rankIndex, 0, constraint)));
  }
}

const computeOrdinalValues = (ranking: readonly number[]): number[] =>
  ranking.map((_, constraintIndex) => ranking.length - ranking.indexOf(constraintIndex));
