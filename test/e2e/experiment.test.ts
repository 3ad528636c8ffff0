import { expect, it } from 'vitest';
import { describeWindow, pollValue } from './support/window.ts';

const getCommandLine = (page) => page.getByRole('region', { name: 'Command line' }).locator('pre').innerText();

describeWindow('The Experiment screen', (ictus) => {
  it('shows the command line for the form, and runs the same experiment', async () => {
    const page = await ictus.openScreen('#/experiment');
    const [startButton, languagePicker] = [
      page.getByRole('button', { name: 'Start' }),
      page.getByLabel('Add a language'),
    ];
    expect(await startButton.isDisabled()).toBe(true);

    await languagePicker.pressSequentially('ts:1-3');
    await page.keyboard.press('Enter');
    await languagePicker.pressSequentially('latin clas');
    await page.getByRole('option', { name: /heinz:75/ }).click();
    expect(await languagePicker.inputValue()).toBe('');
    await page.getByLabel('Init', { exact: true }).fill('random');
    await page.getByRole('checkbox', { name: 'ngram' }).check();
    await page.getByLabel('Order').fill('2');
    await page.getByLabel('Runs of each').fill('2');
    await page.getByLabel('Seed').fill('7');
    const expectedCommand =
      'ictus learn ts:1-3 heinz:75 --learner maxent --learner ngram --init random --order 2 --runs 2 --seed 7';
    await pollValue(() => getCommandLine(page)).toBe(expectedCommand);
    await page.getByText('every run of ngram on a language ends alike').waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await startButton.click();
    await page.getByRole('link', { name: 'Browse its runs' }).waitFor();
    const { rows } = await ictus.callOperation('listRuns');
    expect(rows).toHaveLength(16);
    const successCount = rows.filter(({ success, condition }) => success && condition.learner === 'maxent').length;
    const resultsRegion = page.getByRole('region', { name: 'Results' });
    expect(await resultsRegion.innerText()).toMatch(
      new RegExp(`maxent \\(init random\\)\\s+${successCount}\\s+of\\s+8`),
    );
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.reload();
    await page.getByRole('button', { name: 'Edit a copy' }).click();
    await page.getByRole('heading', { name: 'New experiment' }).waitFor();
    await pollValue(() => getCommandLine(page)).toBe(expectedCommand);
  });

  it('shows a validation error next to its field, and preserves the form across screens', async () => {
    const page = await ictus.openScreen('#/experiment?language=ts:52');
    await page.getByLabel('Iterations').fill('-1');
    await page.getByText('Expected at least 0, but iterations is "-1".', { exact: true }).waitFor();
    await pollValue(() => page.getByRole('button', { name: 'Start' }).isDisabled()).toBe(true);

    await page.getByRole('navigation').getByRole('link', { name: 'Runs' }).click();
    await page.getByRole('navigation').getByRole('link', { name: 'Experiment' }).click();
    await page.reload();
    expect(await page.getByLabel('Iterations').inputValue()).toBe('-1');
    await page.getByLabel('Iterations').clear();
  });

  it('shows an error from the service next to its field', async () => {
    const page = await ictus.openScreen('#/experiment?language=ts:52');
    await page.getByRole('button', { name: 'Clear the form' }).click();
    await page.getByRole('button', { name: 'All Tesar & Smolensky' }).click();
    await page.getByRole('button', { name: 'Add maxent again' }).click();
    const getDescription = (field) =>
      field.evaluate((input) => input.ariaDescribedByElements?.at(0)?.textContent ?? '');
    for (const [field, text, message] of [
      [page.getByLabel('Runs of each'), 'many', 'Expected a number, but runs is "many".'],
      [page.getByLabel('Seed'), '-1', 'Expected at least 0, but seed is "-1".'],
      [page.getByLabel('Word shapes'), 'LQ', 'Expected a syllable'],
      [page.getByLabel('Multiply frequencies'), 'LQ=2', 'There is no input "LQ".'],
      [page.getByLabel('Init', { exact: true }).last(), 'Iambik=2', 'Did you mean "Iambic"?'],
    ]) {
      await field.fill(text);
      await pollValue(() => getDescription(field)).toContain(message);
      expect(await page.locator('[aria-invalid=true]').count()).toBe(1);
      expect(await page.getByRole('button', { name: 'Start' }).isDisabled()).toBe(true);
      await field.clear();
    }

    await ictus.openScreen('#/experiment?language=ts:125');
    await page.getByRole('region', { name: 'Languages' }).getByText('The suite ts has no language "125"').waitFor();
    await page.getByRole('button', { name: 'Clear the form' }).click();
  });

  it('sweeps several values, and plots them with links to their runs', async () => {
    const page = await ictus.openScreen('#/experiment?language=ts:1-3');
    await page.getByLabel('Init', { exact: true }).fill('random');
    await page.getByRole('button', { name: 'Sweep constraint set' }).click();
    await page.getByLabel('Tokens', { exact: true }).fill('10; 100; 1000');
    await page.getByLabel('Runs of each').fill('2');
    await page.getByLabel('Seed').fill('1');
    const expectedCommand =
      'ictus learn ts:1-3 --init random --constraints ts --constraints ts-revised --tokens 10 --tokens 100 --tokens 1000 --runs 2 --seed 1';
    await pollValue(() => getCommandLine(page)).toBe(expectedCommand);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('link', { name: 'Browse its runs' }).waitFor();
    await page.getByRole('radio', { name: 'Loss' }).check();
    await page.reload();
    const points = page.getByRole('group', { name: 'Mean loss by tokens' }).getByRole('link');
    await pollValue(() => points.count()).toBe(6);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    const { text } = await ictus.downloadFile(page.getByRole('button', { name: 'Save Mean loss by tokens as SVG' }));
    expect(text).toContain('tokens (log scale)');
    await points.last().press('Enter');
    await page.getByText('6 runs shown').waitFor();
    await page.goBack();
    await page.getByRole('button', { name: 'Edit a copy' }).click();
    await page.getByRole('heading', { name: 'New experiment' }).waitFor();
    await pollValue(() => getCommandLine(page)).toBe(expectedCommand);
  });

  it('does not list fits to variable data as failures', async () => {
    const learners = [{ name: 'maxent', settings: { iterations: 0 } }];
    const request = { languages: ['ts:1', 'heinz:11'], learners, shapes: '2-4', runs: 2 };
    const { id } = await ictus.callOperation('runExperiment', request);
    const page = await ictus.openScreen(`#/experiment/${id}`);
    await page.getByRole('region', { name: 'Fits to variable data' }).getByRole('link', { name: 'All 2' }).waitFor();
    await page.getByRole('region', { name: 'Failures' }).getByRole('link', { name: 'All 2' }).click();
    await page.getByText('2 runs shown').waitFor();
    await page.getByRole('radio', { name: 'All' }).check();
    await page.getByText('4 runs shown').waitFor();
    await page.getByRole('radio', { name: 'Failed' }).check();
    await page.getByText('2 runs shown').waitFor();
  });

  it('reports deleted runs as missing, and restores them', async () => {
    const { id } = await ictus.callOperation('runExperiment', { languages: ['ts:1-3'], runs: 2 });
    await ictus.callOperation('deleteRuns', { filter: { experiment: id, language: 'ts:2' } });
    const page = await ictus.openScreen(`#/experiment/${id}`);
    await page.getByText('2 of 6 runs are missing (in the Trash).').waitFor();
    expect(await page.getByRole('button', { name: 'Resume' }).count()).toBe(0);
    await page.getByRole('button', { name: 'Restore' }).click();
    await page.getByRole('link', { name: 'Browse its runs' }).waitFor();
    await pollValue(() => page.getByRole('region', { name: 'Results' }).innerText()).toMatch(/of\s+6/);
  });

  it('updates results while running, retains them on cancellation, and resumes', async () => {
    const page = await ictus.openScreen('#/experiment');
    await page.getByRole('button', { name: 'All Tesar & Smolensky' }).click();
    await page.getByLabel('Init', { exact: true }).fill('random');
    await page.getByLabel('Runs of each').fill('5000');
    await page.getByRole('button', { name: 'Start' }).click();
    const getSavedRunCount = async () => (await ictus.callOperation('listExperiments'))[0].saved;
    const getDisplayedRunCount = async () => Number(await page.getByLabel('Runs done').getAttribute('aria-valuenow'));
    const initialRunCount = await getDisplayedRunCount();
    await pollValue(getDisplayedRunCount).toBeGreaterThan(initialRunCount);
    await page.getByTitle(/^ts:1, maxent/).waitFor();
    await page.getByRole('navigation').getByRole('progressbar').waitFor();

    await page.getByRole('button', { name: 'Cancel' }).dblclick({ delay: 100 });
    await page.getByText(/^Cancelled, \d+%/).waitFor();
    const runCountAtCancellation = await getSavedRunCount();
    expect(await getDisplayedRunCount()).toBe(runCountAtCancellation);

    const sidebarProgressBar = page.getByRole('navigation').getByRole('progressbar');
    await sidebarProgressBar.waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Resume' }).click();
    await sidebarProgressBar.waitFor();
    await pollValue(getDisplayedRunCount).toBeGreaterThan(runCountAtCancellation);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByRole('button', { name: 'Resume' }).waitFor();
    await ictus.openScreen('#/runs?view=experiments');
    await page
      .getByRole('list', { name: 'Experiments' })
      .getByText(/^Cancelled/)
      .waitFor();
  });
});
