/** Serializes a language, a run or a comparison in an export format. */
import { buildLearnedGrammar } from '../../analysis/patterns/learned-language.ts';
import type { Acceptor } from '../../automata/acceptor.ts';
import { listTableaux } from '../../grammar/list-tableaux.ts';
import type { Tableaux } from '../../grammar/tableaux.ts';
import { getLanguageAcceptor } from '../../languages/sample.ts';
import { InputError } from '../../text/input-error.ts';
import { writeAtt } from '../../formats/att.ts';
import { writePaterPrickettCsv } from '../../formats/pater-prickett-csv.ts';
import { writeDot } from '../../formats/dot.ts';
import { writeHeinzAcceptor } from '../../formats/heinz-acceptor.ts';
import { writeOtsoft } from '../../formats/otsoft.ts';
import { writePraatDistribution, writePraatGrammar } from '../../formats/praat/write.ts';
import type { ExportLayout, TargetFormat } from './formats.ts';
import { writeHtml } from '../html.ts';
import { writeLatex } from '../latex/tables.ts';
import { buildExportDocument } from './build-document.ts';
import { getTargetProblem, type ExportTarget } from './export-target.ts';

export interface ExportTask {
  readonly format: TargetFormat;
  /** One target, or two for a comparison. */
  readonly targets: readonly ExportTarget[];
  readonly layout: ExportLayout;
}

/** Without overrides, imported tableaux are exported unchanged, even if they have no training data. */
function getTargetTableaux(target: ExportTarget): Tableaux {
  const { language, problemOptions } = target;
  const firstOverride = problemOptions.without ?? problemOptions.frequencies ?? problemOptions.shapes;
  return language.tableaux && firstOverride === undefined ? language.tableaux : listTableaux(getTargetProblem(target));
}

/** Returns the acceptor of the language, or of the run's learned grammar. */
function getTargetAcceptor({ language, problemOptions, outcome }: ExportTarget): Acceptor {
  if (outcome?.kind === 'acceptor') return outcome.acceptor;
  const acceptor = getLanguageAcceptor(
    outcome ? { grammar: buildLearnedGrammar(language, problemOptions, outcome) } : language,
  );
  if (acceptor) return acceptor;
  throw new InputError(
    outcome
      ? 'This run learned neither an automaton nor a grammar for words of any shape.'
      : `${language.name} has no automaton. Export a run of an automaton learner on it, such as forward-backward.`,
  );
}

export async function writeExportTargets({ format, targets, layout }: ExportTask): Promise<string> {
  const [target] = targets;
  switch (format) {
    case 'csv':
      return writePaterPrickettCsv(getTargetTableaux(target));
    case 'otsoft':
      return writeOtsoft(getTargetTableaux(target), target.language.abbreviations);
    case 'praat':
      return writePraatGrammar(getTargetTableaux(target));
    case 'praat-distribution':
      return writePraatDistribution(getTargetTableaux(target));
    case 'att':
      return writeAtt(getTargetAcceptor(target));
    case 'heinz':
      return writeHeinzAcceptor(getTargetAcceptor(target));
    case 'dot':
      return writeDot(getTargetAcceptor(target), target.language.name);
    case 'tikz':
      // Imported lazily, because graph layout depends on Cytoscape, which is slow to load.
      return (await import('../latex/tikz.ts')).writeTikz(getTargetAcceptor(target), layout.fragment);
    case 'latex':
      return writeLatex(buildExportDocument(targets, layout), layout.fragment);
    case 'html':
      return writeHtml(buildExportDocument(targets, layout));
  }
}
