import { expect, it } from 'vitest';
import { tesarSmolenskySuite } from '../../../src-main/languages/suites/tesar-smolensky.ts';
import { describePublished, readPublishedTable } from '../../support/requirements.ts';

const languages = new Map(
  tesarSmolenskySuite.listEntries().map(({ id, buildData }) => [id, buildData().forms.map(({ form }) => form)]),
);

it('has 124 different languages, each with one form for each of 62 shapes', () => {
  expect(new Set(languages.values().map(String)).size).toBe(124);
  expect(new Set(languages.values().map((forms) => forms.length))).toEqual(new Set([62]));
});

it('stresses the penult in language 52, but the end of a disyllable that starts light', () => {
  const forms = languages.get('52');
  expect(forms.filter((form) => !/1 [LH]\]$/.test(form))).toEqual(['[L L1]', '[L H1]']);
});

describePublished('the published test set', () => {
  it('has the same forms in every language', () => {
    const actualForms = [...languages].flatMap(([id, forms]) => forms.map((form) => `${id} ${form}`));
    const publishedForms = readPublishedTable('stress/tesar-smolensky.tsv').map(
      ({ language, form }) => `${language} [${form}]`,
    );
    expect(actualForms.sort()).toEqual(publishedForms.sort());
  });
});
