import { expect, it } from 'vitest';
import { loadRun } from '../../src-main/archive/runs.ts';
import { createExperiment } from '../../src-main/service/request.ts';
import { REDUCED_DESIGN } from '../studies/papers/reduced-design.ts';
import { describeWindow, pollValue } from './support/window.ts';

const getTableRow = (page, tableName, label) =>
  page.getByRole('table', { name: tableName }).getByRole('row').filter({ hasText: label });
const getStatusText = (page) => page.getByRole('main').locator('strong[role=status]').innerText();
const getButton = (page, name) => page.getByRole('button', { name, exact: true });

describeWindow('The Papers screen', (ictus) => {
  it('shows the published results before any reproduction has run', async () => {
    const page = await ictus.openScreen('#/papers');
    const cells = getTableRow(page, 'Table (6)', 'Noisy MaxEnt').getByRole('cell');
    await pollValue(() => cells.allInnerTexts()).toEqual(['Noisy MaxEnt', '90%', '…', '…', '94%', '…', '…', '…']);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it("reruns Heinz's experiments in one click, marks the results that differ, and links a cell to its run", async () => {
    const page = await ictus.openScreen('#/papers');
    await page.getByRole('link', { name: /Heinz/ }).click();
    await page.getByRole('table', { name: 'How many are learned' }).waitFor();
    await getButton(page, 'Reproduce').click();
    await pollValue(() => getStatusText(page)).toBe('Finished');
    const getTotalRow = (label) => getTableRow(page, 'How many are learned', label);
    await getTotalRow('Languages, forward-backward').getByRole('img', { name: 'differs from the paper' }).waitFor();
    expect(await getTotalRow('Patterns, backward').getByRole('link').innerText()).toContain('95');
    expect(await getTotalRow('Patterns, backward').getByRole('img').count()).toBe(0);

    await page.getByRole('row').filter({ hasText: 'Afrikaans' }).getByRole('link').first().click();
    const [, id] = /#\/run\/(\w+)/.exec(page.url());
    expect(loadRun(ictus.appContext.archive, id).condition).toMatchObject({ language: 'heinz:1', learner: 'forward' });
  });

  it('reports deleted runs as missing, and restores them', async () => {
    const filter = { part: 'patterns', learner: 'backward', language: ['heinz:1', 'heinz:2'] };
    await ictus.callOperation('deleteRuns', { filter });
    const page = await ictus.openScreen('#/papers/heinz');
    const getRowText = () => getTableRow(page, 'How many are learned', 'Patterns, backward').innerText();
    await page.getByText(/^2 of \d+ runs are missing \(in the Trash\)/).waitFor();
    expect(await getRowText()).toMatch(/93 of 107\s+\(2 missing\)/);
    expect(await getButton(page, 'Resume').count()).toBe(0);
    await getButton(page, 'Restore').click();
    await pollValue(() => getStatusText(page)).toBe('Finished');
    await pollValue(getRowText).toMatch(/95 of 109\s+95 of 109\s*$/);
  });

  it('cancels a reproduction, and resumes the same one', async () => {
    const page = await ictus.openScreen('#/papers/pater-prickett');
    const listReproductions = async () => (await ictus.callOperation('listPapers'))[0].experiments;
    await getButton(page, 'Reproduce').click();
    await getTableRow(page, 'StressTyp2', 'Learned').getByRole('link').first().waitFor();
    await getButton(page, 'Cancel').click();
    await pollValue(() => getStatusText(page)).toBe('Cancelled');
    const [{ id, saved }] = await listReproductions();

    await getButton(page, 'Resume').click();
    await pollValue(async () => (await listReproductions())[0].saved).toBeGreaterThan(saved);
    await getButton(page, 'Cancel').click();
    await pollValue(() => getStatusText(page)).toBe('Cancelled');
    expect((await listReproductions()).map((experiment) => experiment.id)).toEqual([id]);
  });

  it('lists each reproduction in the archive, and saves a table as CSV', async () => {
    await ictus.appContext.executeExperiment(createExperiment(ictus.appContext, REDUCED_DESIGN));
    const page = await ictus.openScreen('#/papers');
    await page.getByText('This is the quick mode.').waitFor();
    const { name, text } = await ictus.downloadFile(getButton(page, 'Save pater-prickett Table (6) as CSV'));
    expect(name).toMatch(/^pater-prickett.*6.*\.csv$/);
    expect(text).toContain('Learner,Mean: Paper,Mean: Ictus,Mean: 95% interval,At least once: Paper');
    expect(text).toContain('"Batch MaxEnt, weights of 1",93%,93%,87–96%');
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.getByRole('combobox', { name: 'Reproduction' }).selectOption({ index: 1 });
    await pollValue(() => getStatusText(page)).toBe('Cancelled');
    await getTableRow(page, 'StressTyp2', 'Learned').getByRole('link').first().click();
    await page.waitForURL(/#\/runs/);
    await page.goBack();
    await pollValue(() => getStatusText(page)).toBe('Cancelled');
  });

  it('links a rate to its runs, and the analyses to their comparison', async () => {
    const page = await ictus.openScreen('#/papers');
    await getTableRow(page, 'Table (12)', 'All 7').getByRole('link').first().click();
    await page.getByText('77 runs').first().waitFor();
    await page.goBack();
    await page.getByRole('link', { name: 'Compare (8) with (9)' }).click();
    await page
      .getByText(/Trochees/)
      .first()
      .waitFor();
    await page.getByText(/Iambs/).first().waitFor();
  });
});
