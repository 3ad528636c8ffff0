import { describe, expect, it } from 'vitest';
import { createDocument } from '../../src-main/archive/documents.ts';
import { saveItem } from '../../src-main/archive/saved-items.ts';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { listMatchedLanguages, searchCatalogue } from '../../src-main/languages/catalogue.ts';
import { findInputByName } from '../../src-main/languages/input-names.ts';
import { formatLanguageReference } from '../../src-main/languages/version-reference.ts';
import { resolveConstraintSet } from '../../src-main/service/references.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

const saveLanguage = (context, name, form) =>
  operations.saveForms(context, { name, replace: true, forms: [{ form, frequency: 1 }] });

async function learnLanguage(context, reference) {
  const { id } = await operations.runExperiment(context, { languages: [reference] });
  return operations.getExperiment(context, { id });
}

describe('the version of a language that a run used', () => {
  it('is described, learned and counted as it was, after an edit and after removal', async () => {
    const context = createTestContext();
    saveLanguage(context, 'mine', '[L1 L L]');
    const original = await learnLanguage(context, 'mine');
    const name = formatLanguageReference(original.conditions[0]);
    expect(operations.getLanguageVersion(context, { name })).toMatchObject({ status: 'current', reference: 'mine' });

    saveLanguage(context, 'mine', '[L L L1]');
    const edited = await learnLanguage(context, 'mine');
    expect(operations.getLanguageVersion(context, { name })).toMatchObject({
      status: 'superseded',
      reference: name,
      currentName: 'mine',
      language: { name: 'mine', forms: [{ form: '[L1 L L]' }] },
    });
    expect(operations.getExperiment(context, { id: original.id }).pinnedRequest.languages).toEqual([name]);
    expect((await learnLanguage(context, name)).conditions[0].faces).toBe(original.conditions[0].faces);
    const { summaries, otherReferences } = operations.getLanguageHistory(context, { name });
    expect(summaries.map(({ condition }) => condition.faces)).toEqual(Array(2).fill(original.conditions[0].faces));
    expect(otherReferences).toEqual([formatLanguageReference(edited.conditions[0])]);

    operations.removeLanguage(context, { name: 'mine' });
    expect(operations.getLanguageVersion(context, { name }).status).toBe('archived');
    expect(() => operations.getLanguage(context, { name: 'mine' })).toThrow(name);
  });

  it('is found as a variant of its original', async () => {
    const context = createTestContext();
    const request = { languages: ['heinz:75', 'code:1L;i2@1L'], learners: [{ name: 'ngram' }] };
    const { id } = operations.startLearnabilityExperiment(context, request);
    await context.executeExperiment(id);
    const { rows } = operations.getLearnabilityTable(context, { id });
    for (const [index, { reference }] of rows.entries()) {
      const currentName = request.languages[index];
      expect(operations.getLanguageVersion(context, { name: reference })).toMatchObject({
        status: 'variant',
        currentName,
        language: { levels: 2 },
      });
      expect(operations.getLanguageHistory(context, { name: currentName }).otherReferences).toEqual([reference]);
    }
    expect(operations.getLanguageVersion(context, { name: 'heinz:75 on L and H' }).reference).toBe(rows[0].reference);
  });

  it('is an error if the archive lacks it', () => {
    expect(() => operations.getLanguage(createTestContext(), { name: 'ts:52@0123456789' })).toThrow(
      'This archive has no "ts:52@0123456789".',
    );
  });
});

describe('names', () => {
  it.each(['grammar:abc', 'run:abc', 'ts:1', 'mine@0123456789'])('refuses to save a language as %s', (name) => {
    expect(() => saveLanguage(createTestContext(), name, '[L1 L]')).toThrow('has the syntax of');
  });

  it('lists and replaces a merged set under its saved name', () => {
    const context = createTestContext();
    const set = { ...getConstraintSet('ts'), name: 'mine' };
    operations.saveConstraints(context, { set });
    const item = { kind: 'constraints', name: 'mine (2)', title: 'mine', description: '' };
    saveItem(context.writableArchive, item, createDocument({ ...set, description: 'Merged' }));
    const listSavedSets = () => operations.listConstraintSets(context, {}).slice(-2);
    expect(listSavedSets().map(({ name }) => name)).toEqual(['mine', 'mine (2)']);
    const editedSet = { ...resolveConstraintSet(context, 'mine (2)'), description: 'Edited' };
    operations.saveConstraints(context, { set: editedSet, replace: true });
    expect(listSavedSets().map(({ description }) => description)).toEqual([set.description, 'Edited']);
  });

  it('matches an input exactly, or else uniquely without its delimiters', () => {
    const inputs = ['/rad/', '/ta/', '[ta]'].map((name) => ({ name }));
    expect(['rad', '[ta]'].map((name) => findInputByName(inputs, name).name)).toEqual(['/rad/', '[ta]']);
    expect(() => findInputByName(inputs, 'ta')).toThrow('could be /ta/ or [ta]');
  });

  it('reports the natural language that a search matched', () => {
    const [entry] = searchCatalogue('pintupi');
    expect(listMatchedLanguages(entry, 'pintupi')).toEqual([expect.stringContaining('Pintupi')]);
    expect(listMatchedLanguages(entry, entry.title)).toEqual([]);
  });
});
