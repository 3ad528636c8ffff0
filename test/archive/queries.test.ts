import { describe, expect, it } from 'vitest';
import { createLanguageLabeler } from '../../src-main/analysis/condition-groups.ts';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { formatLanguageReference } from '../../src-main/languages/version-reference.ts';
import { buildCell } from '../../src-main/presentation/blocks.ts';
import { buildRunTotals, SUCCESS_RATE_COLUMN } from '../../src-main/presentation/format-totals.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';
import { findRuns, registerPrivateLanguage, storeExperiment } from './stored-runs.ts';

const findLanguages = (context, filter) => findRuns(context, filter).map(({ condition }) => condition.language);

describe('filters and totals', () => {
  it('tell versions of a language apart, and find its variants', () => {
    const context = createTestContext();
    for (const [name, form] of [
      ['mine', 'L1 L'],
      ['mine', 'L L1'],
      ['mine on L and H', 'L1 L'],
      ['mine too', 'L1 L L'],
    ])
      storeExperiment(context, { languages: [registerPrivateLanguage(context, 'file', name, form)] });
    const conditions = findRuns(context).map(({ condition }) => condition);
    const references = conditions.map(formatLanguageReference);
    expect(findLanguages(context, { languageFamily: 'mine' })).toEqual(['mine', 'mine', 'mine on L and H']);
    expect(findLanguages(context, { languageHash: conditions[0].faces })).toEqual(['mine', 'mine on L and H']);
    expect(findRuns(context, { language: references[1] })).toMatchObject([{ condition: conditions[1] }]);
    expect(conditions.map(createLanguageLabeler(conditions))).toEqual([
      ...references.slice(0, 2),
      'mine on L and H',
      'mine too',
    ]);
  });

  it('pool only equal settings, overrides and constraint sets, and link each total to exactly its runs', () => {
    const context = createTestContext();
    const set = getConstraintSet('ts');
    const frequencies = [{ LL: 2 }, { LL: 3 }, { LL: 2, LH: 3 }, { LH: 3, LL: 2 }];
    for (const [index, factors] of frequencies.entries())
      storeExperiment(context, { languages: ['ts:1'], frequencies: factors, runs: index + 1 });
    for (const runs of [5, 6]) {
      operations.saveConstraints(context, {
        set: { ...set, name: 'mine', constraints: set.constraints.slice(runs) },
        replace: true,
      });
      storeExperiment(context, { languages: ['ts:1'], constraints: 'mine', runs });
    }
    const totals = buildRunTotals(operations.getConditionSummaries(context, {}));
    expect(totals.map(({ runs }) => runs)).toEqual([1, 2, 7, 5, 6]);
    for (const { runs, summaries } of totals)
      expect(findRuns(context, { sameSettingsAs: summaries[0].condition.key })).toHaveLength(runs);
  });

  it('leave runs with no result out of the success rate', async () => {
    const context = createTestContext();
    const formatRate = () =>
      buildCell(SUCCESS_RATE_COLUMN, buildRunTotals(operations.getConditionSummaries(context, {}))[0]).text;
    storeExperiment(context, { languages: ['ts:1'], runs: 2 });
    expect(formatRate()).toBe('–');
    await operations.runExperiment(context, { languages: ['ts:1'] });
    expect([formatRate(), findRuns(context, { hasResult: false }).length]).toEqual(['100.0%', 2]);
  });
});

describe('a search', () => {
  it('covers settings and titles, and ignores case and accents', () => {
    const context = createTestContext();
    storeExperiment(context, { languages: ['ts:1'], learners: [{ name: 'maxent', settings: { init: 'random' } }] });
    storeExperiment(context, { languages: ['ts:2'], title: 'Étude' });
    storeExperiment(context, { languages: ['ts:3', 'ts:4'] });
    operations.annotateRuns(context, { filter: { language: 'ts:3' }, note: 'Élan' });
    operations.annotateRuns(context, { filter: { language: 'ts:4' }, addTags: ['Über'] });
    const expectedLanguages = {
      'init random': ['ts:1'],
      etude: ['ts:2'],
      élan: ['ts:3'],
      UBER: ['ts:4'],
      'ts:4': ['ts:4'],
      'maxent on ts:3 and ts:4': ['ts:3', 'ts:4'],
    };
    for (const [search, languages] of Object.entries(expectedLanguages))
      expect(findLanguages(context, { search }), search).toEqual(languages);
  });
});

describe('saving a note', () => {
  it("keeps another client's paragraphs, but not the saver's own earlier text", () => {
    const context = createTestContext();
    storeExperiment(context, { languages: ['ts:1'] });
    const saveNote = (text, baseNotes) =>
      operations.saveNote(context, { id: findRuns(context)[0].id, text, baseNotes }).note;
    expect(saveNote('fir', [''])).toBe('fir');
    expect(saveNote('first', ['', 'fir'])).toBe('first');
    expect(saveNote('second', [''])).toBe('second\n\nfirst');
    expect(saveNote('', ['second\n\nfirst'])).toBe('');
  });
});
