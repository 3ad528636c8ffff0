import { describeCriteria, hasVariableData } from '../../analysis/summary.ts';
import { InputError } from '../../text/input-error.ts';
import { buildComparisonBlocks } from './comparison-blocks.ts';
import type { Block, BlockDocument } from '../blocks.ts';
import type { ExportLayout } from './formats.ts';
import { buildLanguageTables } from './language-blocks.ts';
import {
  evaluateTargetInputs,
  getTargetGrammar,
  getTargetProblem,
  isGrammarTarget,
  listEntailmentHints,
  resolveInputs,
  summarizeTarget,
  type ExportTarget,
} from './export-target.ts';
import { TABLEAU_LEGEND, buildTableauTable } from './tableau-table.ts';
import { buildForbiddenBlocks, describeThreshold } from '../format-automaton.ts';
import { buildConstraintValuesTable, buildPredictionTable, listEvaluationNotes } from '../format-run.ts';
import { buildAddedWordBlocks } from '../format-verification.ts';

const MAX_PREDICTION_ROW_COUNT = 40;

/** With `layout.inputs`, returns only the tableaux of those inputs, for pasting into a paper. */
function buildTargetBlocks(target: ExportTarget, layout: ExportLayout): Block[] {
  const formatIntroduction = (): string => `${target.label}. ${summarizeTarget(target)}`;
  if (isGrammarTarget(target)) {
    const problem = getTargetProblem(target);
    const tableaux = resolveInputs(problem, layout.inputs).map((input) =>
      buildTableauTable(problem, target.outcome, input, layout, target.settings),
    );
    if (layout.inputs) return tableaux;
    const evaluations = evaluateTargetInputs(target);
    const notes = [
      describeCriteria(evaluations),
      ...listEvaluationNotes(target.outcome, target.settings ?? {}, evaluations),
    ];
    return [
      [formatIntroduction(), ...notes].filter(Boolean).join(' '),
      buildConstraintValuesTable([getTargetGrammar(target)]),
      ...listEntailmentHints(target),
      ...buildAddedWordBlocks(target.outcome),
      ...(hasVariableData(evaluations) ? [buildPredictionTable(evaluations, MAX_PREDICTION_ROW_COUNT)] : []),
      TABLEAU_LEGEND,
      ...tableaux,
    ];
  }
  const { outcome } = target;
  if (outcome?.kind === 'acceptor' && outcome.grammars && !layout.inputs)
    return [[formatIntroduction(), describeThreshold(outcome)].join(' ').trim(), ...buildForbiddenBlocks(outcome)];
  if (outcome?.kind === 'acceptor')
    throw new InputError('The run learned an automaton, so it has no tableaux. The format tikz draws it.', {
      setting: 'format',
    });
  if (outcome?.kind === 'none') throw new InputError(`This run has no grammar. ${outcome.reason}`);
  const tables = buildLanguageTables(target, { ...layout, inputs: layout.inputs ?? outcome?.wrong });
  return layout.inputs ? tables : [formatIntroduction(), ...(outcome ? buildAddedWordBlocks(outcome) : []), ...tables];
}

/** Builds the document for a language, a run, or a comparison of two runs. */
export const buildExportDocument = (targets: readonly ExportTarget[], layout: ExportLayout): BlockDocument => ({
  title: targets.map(({ label }) => label).join(' and '),
  blocks:
    targets.length > 1 ? buildComparisonBlocks(targets[0], targets[1], layout) : buildTargetBlocks(targets[0], layout),
});
