import type { Paper } from '../paper.ts';
import { buildAnalysisTable, buildWeightTable } from './analysis-tables.ts';
import { buildPaterPrickettParts, CURRENT_DESIGN } from './current-design.ts';
import type { Design } from './design.ts';
import { FIRST_DESIGN } from './first-design.ts';
import { buildHardLanguageTable, buildIambicTable, buildStressTyp2Table } from './language-tables.ts';
import { buildAdditionalLearnerTable, buildPublishedLearnerTable } from './learner-tables.ts';
import { createRunSelector } from './success-cells.ts';

const getDesign = (designVersion: number): Design => (designVersion === 1 ? FIRST_DESIGN : CURRENT_DESIGN);

export const PATER_PRICKETT_PAPER: Paper = {
  name: 'pater-prickett',
  title: 'Iambic nonfinality is hard to learn',
  citation: 'Pater, J. & Prickett, B. Typological gaps in iambic nonfinality correlate with learning difficulty.',
  designVersion: 2,
  describeQuickMode: (designVersion) => getDesign(designVersion).notes.quickMode,
  buildParts: buildPaterPrickettParts,
  buildTables(reproduction) {
    const { designVersion, isQuick } = reproduction;
    const design = getDesign(designVersion);
    const selectRuns = createRunSelector(reproduction);
    return [
      buildPublishedLearnerTable(selectRuns, design, isQuick),
      buildAdditionalLearnerTable(selectRuns, design, isQuick),
      buildIambicTable(selectRuns, design, isQuick),
      buildHardLanguageTable(selectRuns),
      buildStressTyp2Table(selectRuns, design),
      buildAnalysisTable(selectRuns),
      buildWeightTable(selectRuns),
    ];
  },
};
