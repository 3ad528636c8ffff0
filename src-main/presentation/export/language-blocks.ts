/** Builds the tables for a language without a grammar: its forms, or its candidates and their violations. */
import { listTableaux } from '../../grammar/list-tableaux.ts';
import { countPaths } from '../../grammar/lattice/lattice.ts';
import type { Tableau } from '../../grammar/tableaux.ts';
import { listForms } from '../../languages/conversions.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { InputError } from '../../text/input-error.ts';
import { formatCompact } from '../../text/format-numbers.ts';
import { formatInteger } from '../../text/format-text.ts';
import { createColumn, createConstraintCell, type TableBlock } from '../blocks.ts';
import type { ExportLayout } from './formats.ts';
import { resolveInputs, getTargetProblem, type ExportTarget } from './export-target.ts';

const MAX_ROW_COUNT = 20_000;
const MAX_EXAMPLE_COUNT = 3;

function checkRowCount(rowCount: number, setting: 'shapes' | 'input'): void {
  if (rowCount <= MAX_ROW_COUNT) return;
  throw new InputError(
    `The export has ${formatInteger(rowCount)} rows, and at most ${formatInteger(MAX_ROW_COUNT)} are typeset at once. Select fewer words.`,
    { setting },
  );
}

function buildFormsTable({ language, problemOptions }: ExportTarget): TableBlock {
  const forms = listForms(language, problemOptions.shapes);
  checkRowCount(forms.length, 'shapes');
  const examples = language.examples && new Map(Object.entries(language.examples));
  return {
    caption: 'The forms',
    columns: [createColumn('left'), createColumn('right'), ...(examples ? [createColumn('left')] : [])],
    head: [['form', 'frequency', ...(examples ? ['examples'] : [])]],
    body: forms.map(({ form, frequency }) => [
      form,
      formatCompact(frequency),
      ...(examples ? [examples.get(form)?.slice(0, MAX_EXAMPLE_COUNT).join(', ') ?? ''] : []),
    ]),
  };
}

function buildViolationsTable(constraints: readonly string[], { input, outputs }: Tableau): TableBlock {
  const hasHiddenStructure = outputs.some(({ form, parses }) => parses.some(({ parse }) => parse !== form));
  const includeIfHidden = <T>(value: T): T[] => (hasHiddenStructure ? [value] : []);
  return {
    caption: input,
    columns: [
      createColumn('left'),
      createColumn('right'),
      ...includeIfHidden(createColumn('left')),
      ...constraints.map((_, index) => createColumn('center', index === 0 ? 'double' : 'solid')),
    ],
    head: [[input, 'frequency', ...includeIfHidden('parse'), ...constraints.map(createConstraintCell)]],
    body: outputs.flatMap(({ form, frequency, parses }) =>
      parses.map(({ parse, violations }, index) => [
        ...(index === 0 ? [form, formatCompact(frequency)] : ['', '']),
        ...includeIfHidden(parse),
        ...violations.map((count) => (count === 0 ? '' : formatCompact(count))),
      ]),
    ),
  };
}

/** An input may have hundreds of generated candidates, so they are listed only for `layout.inputs`. */
export function buildLanguageTables(target: ExportTarget, layout: ExportLayout): TableBlock[] {
  if (!target.language.tableaux && !layout.inputs) return [buildFormsTable(target)];
  const problem = getTargetProblem(target);
  const inputs = resolveInputs(problem, layout.inputs);
  const pathCounts = countPaths(problem.lattice);
  checkRowCount(sumValues(inputs.map(({ root }) => pathCounts[root])), 'input');
  return listTableaux({ ...problem, inputs }).tableaux.map((tableau) =>
    buildViolationsTable(problem.constraints, tableau),
  );
}
