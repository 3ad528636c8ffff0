import { describe, expect, it } from 'vitest';
import { operations } from '../support/operations.ts';
import { readSampleFile } from '../formats/import-fixtures.ts';
import { createTestContext } from '../support/temporary-directory.ts';

const createUpload = (text, name = 'mine') => ({ name, base64: Buffer.from(text).toString('base64') });
const createOperationCaller = () => {
  const context = createTestContext();
  return async (name, input = {}) => operations[name](context, input);
};
const INITIAL_STRESS_FORMS = [{ form: '[L1 L]', frequency: 1 }];
const FINAL_STRESS_FORMS = [{ form: '[L L1]', frequency: 1 }];

describe('Importing', () => {
  it('truncates the preview of a large file, reports the full counts, and stores nothing', async () => {
    const callOperation = createOperationCaller();
    const rows = Array.from({ length: 21_000 }, (_, index) => `in${index},out,1,0\n`).join('');
    const preview = await callOperation('previewImport', { file: createUpload(`Input,Output,Frequency,Max\n${rows}`) });
    expect([preview.counts[0].count, preview.tableaux.tableaux.length, preview.isTruncated]).toEqual([
      21_000,
      20_000,
      true,
    ]);
    expect(
      (await callOperation('previewImport', { file: createUpload(readSampleFile('hidden-feet.csv')) })).isTruncated,
    ).toBe(false);
    expect(await callOperation('listImportedLanguages')).toEqual([]);
  });

  it('reads a stored upload by its key as it reads the file itself, and reports an unknown key', async () => {
    const callOperation = createOperationCaller();
    const file = createUpload(readSampleFile('latin-words.tsv'));
    const storedFile = { name: file.name, key: crypto.randomUUID() };
    expect(await callOperation('hasUpload', { key: storedFile.key })).toBe(false);
    await expect(callOperation('previewImport', { file: storedFile })).rejects.toThrow('Choose the file again');
    await callOperation('storeUpload', { key: storedFile.key, file });
    expect(await callOperation('hasUpload', { key: storedFile.key })).toBe(true);
    for (const settings of [{ codas: 'light' }, { codas: 'heavy' }]) {
      expect(await callOperation('previewImport', { file: storedFile, settings })).toEqual(
        await callOperation('previewImport', { file, settings }),
      );
    }
  });

  it('adds a suffix for a different language with the same name, and deduplicates an identical one', async () => {
    const callOperation = createOperationCaller();
    expect(await callOperation('importLanguage', { file: createUpload('[L1 L]') })).toEqual({ name: 'mine' });
    expect(await callOperation('importLanguage', { file: createUpload('L1L\r\n') })).toEqual({ name: 'mine' });
    expect(await callOperation('importLanguage', { file: createUpload('[L L1]') })).toEqual({
      name: 'mine (2)',
      conflictingName: 'mine',
    });
    expect((await callOperation('getLanguage', { name: 'mine' })).forms).toEqual(INITIAL_STRESS_FORMS);
    await expect(callOperation('saveForms', { name: 'ts:52', forms: INITIAL_STRESS_FORMS })).rejects.toThrow(
      'syntax of a built-in language',
    );
  });

  it("preserves an existing run's language after an edit or a removal", async () => {
    const callOperation = createOperationCaller();
    await callOperation('saveForms', { name: 'mine', forms: INITIAL_STRESS_FORMS });
    await callOperation('runExperiment', { languages: ['mine'] });
    const [{ id }] = (await callOperation('listRuns')).rows;
    await callOperation('saveForms', { name: 'mine', forms: FINAL_STRESS_FORMS, replace: true });
    const removedItem = await callOperation('removeLanguage', { name: 'mine' });
    expect((await callOperation('getLanguage', { name: `run:${id}` })).forms).toEqual(INITIAL_STRESS_FORMS);
    await callOperation('restoreLanguage', removedItem);
    expect((await callOperation('getLanguage', { name: 'mine' })).forms).toEqual(FINAL_STRESS_FORMS);
  });

  it('undoes a removal after the Trash has been emptied', async () => {
    const callOperation = createOperationCaller();
    await callOperation('saveForms', { name: 'mine', forms: INITIAL_STRESS_FORMS });
    await callOperation('runExperiment', { languages: ['mine'] });
    const removedItem = await callOperation('removeLanguage', { name: 'mine' });
    await callOperation('deleteRuns', { filter: {} });
    expect(await callOperation('purgeRuns', { filter: {} })).toMatchObject({ count: 1 });
    await callOperation('restoreLanguage', removedItem);
    expect((await callOperation('getLanguage', { name: 'mine' })).forms).toEqual(INITIAL_STRESS_FORMS);
  });
});
