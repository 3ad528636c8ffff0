import { describe, expect, it } from 'vitest';
import { createFormGenerator } from '../../../src-main/languages/acceptor-forms.ts';
import { stressTyp2Suite } from '../../../src-main/languages/suites/stresstyp2.ts';
import { listStandardShapes, formatForm } from '../../../src-main/prosody/word.ts';
import { describePublished, readPublishedTable } from '../../support/requirements.ts';

function listStandardForms(entry) {
  const { acceptor, levels: weightLevelCount } = entry.buildData();
  const generateForms = createFormGenerator(acceptor, weightLevelCount);
  return listStandardShapes().map((shape) => generateForms(shape).map(formatForm));
}

describe('the StressTyp2 patterns', () => {
  it('are 61 on light and heavy syllables, with one form for each of the 62 shapes', () => {
    expect(new Set(stressTyp2Suite.listEntries().map(({ id }) => id)).size).toBe(61);
    for (const entry of stressTyp2Suite.listEntries()) {
      expect(entry.buildData().levels).toBeLessThanOrEqual(2);
      expect(listStandardForms(entry).map(({ length }) => length)).toEqual(Array(62).fill(1));
    }
  });

  it('have Latin as 178', () => {
    const latin = stressTyp2Suite.listEntries().find(({ id }) => id === '178');
    expect(latin.title).toBe('Latin Classical');
    expect(listStandardForms(latin).flat()).toContain('[L H1 H]');
  });
});

describePublished('the StressTyp2 patterns against the published forms', () => {
  it('agree on every shape', () => {
    const publishedRows = Map.groupBy(readPublishedTable('stress/stresstyp2.tsv'), ({ language }) => language);
    expect(stressTyp2Suite.listEntries().map(({ id }) => id)).toEqual([...publishedRows.keys()]);
    for (const entry of stressTyp2Suite.listEntries()) {
      const forms = publishedRows.get(entry.id).map(({ form }) => `[${form}]`);
      expect(listStandardForms(entry).flat().sort(), entry.id).toEqual(forms.sort());
    }
  });
});
