import { expect, it } from 'vitest';
import {
  EDGE_CASE_LANGUAGES,
  MARKUP,
  hasHorizontalOverflow,
  getRegion,
  readTableCells,
  createArchivedRun,
  readSvgTexts,
} from './support/runs.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Run screen, for other results', (ictus) => {
  async function createAndOpenRun(...runArguments) {
    const run = await createArchivedRun(ictus, ...runArguments);
    const page = await ictus.openScreen(`#/run/${run.id}`);
    await getRegion(page, 'Record').waitFor();
    return page;
  }

  it('shows what a sampled run heard, and offers its sample as a language', async () => {
    const request = { languages: ['ts:52'], tokens: 40, errorRate: 0.1, frequenciesFrom: 'ts:1', seed: 1 };
    const { id: experiment } = await ictus.callOperation('runExperiment', request);
    const [id] = await ictus.callOperation('listRunIds', { filter: { experiment } });
    const page = await ictus.openScreen(`#/run/${id}`);
    await page.getByText(/It heard 40 tokens, with \d+ slips/).waitFor();
    const panel = getRegion(page, 'The sample');
    const tokenCounts = await panel.locator('tbody td:nth-child(2)').allTextContents();
    expect(tokenCounts).toHaveLength(62);
    expect(tokenCounts.reduce((total, text) => total + Number(text), 0)).toBe(40);
    expect(await getRegion(page, 'Record').innerText()).toMatch(/frequencies-from ts:1@[\da-f]{10}/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await panel.getByRole('link', { name: 'Run learners on it' }).click();
    await page.getByText(`sample:${id}`).first().waitFor();

    await ictus.openScreen(`#/compare/${id}/${(await createArchivedRun(ictus, 'ts:52')).id}`);
    await getRegion(page, 'Run A')
      .getByText(/^It heard 40 tokens/)
      .waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  /** Registers one tableau. Its candidate at index i violates Max if `codaViolations[i]` is 0, and otherwise *Coda. */
  function registerTwoCandidateLanguage(name, frequencies, codaViolations) {
    const outputs = ['pa', 'pat'].map((form, index) => ({
      form,
      frequency: frequencies[index],
      parses: [{ parse: form, violations: [codaViolations[index], 1 - codaViolations[index]] }],
    }));
    const tableaux = { constraints: ['*Coda', 'Max'], tableaux: [{ input: 'pat', outputs }] };
    ictus.appContext.loadedFiles.languages.set(name, { name, title: name, description: '', tableaux });
    return name;
  }

  it('draws a ranking with fatal violations, reranks it, and lists the consistent footings', async () => {
    const page = await createAndOpenRun('ts:52', 'solver', { model: 'ot', footings: 5 });
    expect(await getRegion(page, 'Tableau').innerText()).toContain('*!');
    expect(await getRegion(page, 'Footings that work').innerText()).toContain('Iambs');
    const raiseButton = page.getByRole('button', { name: 'Raise FootNonFin' });
    while (await raiseButton.isEnabled()) await raiseButton.click();
    await pollValue(() => getRegion(page, 'Summary').innerText()).toMatch(/^Trochees.*Wrong on/);
    const rows = getRegion(page, 'Ranking').getByRole('listitem');
    await rows.first().dragTo(rows.last());
    await pollValue(() => getRegion(page, 'Summary').innerText()).toMatch(/^Iambs/);
    expect(await rows.last().innerText()).toContain('FootNonFin');
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('states the scope of a verification, and has a tableau for each added word', async () => {
    const page = await createAndOpenRun('st2:219', 'solver', {}, { constraints: 'world', verifySyllables: 9 });
    expect(await getRegion(page, 'Summary').innerText()).toContain('every word of 2 to 9 L or H syllables');
    const [, ...rows] = await readTableCells(getRegion(page, 'Added words'));
    expect(rows.length).toBeGreaterThan(0);
    expect(await getRegion(page, 'Summary').innerText()).toContain(`Right on all ${62 + rows.length} inputs`);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it("shows an on-line learner's error rate, and a summary consistent with its success flag", async () => {
    const page = await createAndOpenRun('ts:1', 'online-maxent', { data: 20_000 });
    await page.getByText('Learned', { exact: true }).waitFor();
    expect(await getRegion(page, 'Summary').innerText()).toMatch(
      /(Right on all 62 inputs|Every winner is right)[^]*data heard/,
    );
    const [, dataToCriterion] = /([\d,]+) data to criterion/.exec(await getRegion(page, 'Summary').innerText());
    await page
      .getByRole('img', { name: 'Learning curve: error rate' })
      .getByText(`Criterion at ${dataToCriterion}`)
      .waitFor();
  });

  it('shows ranking probabilities, which sum to 1 for each pair of constraints', async () => {
    const page = await createAndOpenRun('ts:1', 'edl', { data: 620 });
    const [, firstRow, secondRow] = await readTableCells(page.getByRole('table', { name: 'Ranking probabilities' }));
    expect(Number(firstRow[2]) + Number(secondRow[1])).toBeCloseTo(1, 1);
    expect((await readTableCells(page.getByRole('table', { name: /^Tableau of/ })))[0].at(-1)).toBe('Probability');
  });

  it('shows the predicted and observed proportions of each form, where forms vary', async () => {
    const page = await createAndOpenRun('heinz:burum');
    expect(await getRegion(page, 'Words').innerText()).toMatch(/\[L1 L L2\]\s*50%, predicted 50%/);
  });

  it("leads with the fit on variable data, and recomputes Stochastic OT's probabilities after an edit", async () => {
    const language = registerTwoCandidateLanguage('variable.csv', [75, 25], [0, 1]);
    const page = await createAndOpenRun(language, 'stochastic-ot', { data: 20_000 });
    await page.getByText(/^Mean error 0\.0\d$/).waitFor();
    expect(await getRegion(page, 'Summary').innerText()).toMatch(/^Log likelihood/);
    await page.getByRole('spinbutton', { name: '*Coda' }).fill('102');
    await page.getByRole('spinbutton', { name: 'Max' }).fill('100');
    await pollValue(() => getRegion(page, 'Summary').innerText()).toContain('100,000 samples');
    // With noise 2, P(*Coda ≫ Max) = Φ(2 / (2√2)) = 0.760.
    const [, firstRow] = await readTableCells(page.getByRole('table', { name: 'Tableau of pat' }));
    expect(firstRow.at(-1)).toBe('0.76');
    const predictionRows = await readTableCells(getRegion(page, 'Largest errors').getByRole('table'));
    const [, , observed, predicted] = predictionRows.find((row) => row[1] === 'pa');
    expect([Number(observed), Number(predicted)]).toEqual([0.75, expect.closeTo(0.76, 2)]);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.getByRole('button', { name: 'Save as analysis' }).click();
    await page.getByRole('link', { name: 'Compare with the original' }).waitFor();
    expect((await readTableCells(page.getByRole('table', { name: 'Tableau of pat' })))[1]).toEqual(firstRow);
  });

  it('names the candidate that ties with the observed form', async () => {
    const language = registerTwoCandidateLanguage('tied.csv', [1, 0], [0, 0]);
    const page = await createAndOpenRun(language, 'stochastic-ot', { data: 100 });
    expect(await getRegion(page, 'Summary').innerText()).toContain('the observed pa ties with pat');
    expect(await getRegion(page, 'Words').innerText()).toMatch(/pa\s+ties with pat/);
  });

  it('shows the words that no grammar can generate together', async () => {
    const page = await createAndOpenRun('ts:52', 'solver', {}, { without: ['NonFinal'] });
    expect(await getRegion(page, 'Summary').innerText()).toMatch(/^No HG weighting gets \[.*right together/);
    expect(await getRegion(page, 'Words').innerText()).toMatch(/\d wrong/);
  });

  it('explains why a run has no result, and reports an unknown run id', async () => {
    const page = await createAndOpenRun('ts:79', 'solver', { branches: 1 });
    await page.getByRole('heading', { name: 'This run has no result' }).waitFor();
    await ictus.openScreen('#/run/ffffffffffff');
    expect(await page.getByRole('alert').innerText()).toContain('ffffffffffff');
  });

  it('opens a run of a cancelled experiment', async () => {
    const learners = [{ name: 'maxent', settings: { init: 'random' } }];
    const { id } = await ictus.callOperation('startExperiment', { languages: ['ts:3'], learners, runs: 100_000 });
    const listSavedRuns = async () =>
      (await ictus.callOperation('listRuns', { filter: { experiment: id }, limit: 1 })).rows;
    await pollValue(listSavedRuns).toHaveLength(1);
    await ictus.callOperation('cancelExperiment', { id });
    const page = await ictus.openScreen(`#/run/${(await listSavedRuns())[0].id}`);
    await page.getByRole('table', { name: /^Tableau of/ }).waitFor();
  });

  it.each(Object.keys(EDGE_CASE_LANGUAGES))(
    'renders a run with %s without overflow, and saves its tableau',
    async (edgeCaseName) => {
      const page = await createAndOpenRun(EDGE_CASE_LANGUAGES[edgeCaseName](ictus));
      const { text } = await ictus.downloadFile(page.getByRole('button', { name: /Save Tableau.* as SVG/ }));
      expect(await readSvgTexts(page, text)).toContain('Harmony');
      const getLabelXPositions = (label) =>
        Array.from(text.matchAll(new RegExp(`<text x="([\\d.]+)"[^>]*>${label}<`, 'g')), ([, x]) => Number(x));
      expect(Math.max(...getLabelXPositions('−[12]'))).toBeLessThan(getLabelXPositions('Harmony')[0]);
      expect(await hasHorizontalOverflow(page)).toBe(false);
      expect(await page.locator('main img, main b').count()).toBe(0);
    },
  );

  it('escapes markup on the screen and formulas in CSV', async () => {
    const page = await createAndOpenRun(EDGE_CASE_LANGUAGES['markup in its names'](ictus));
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(MARKUP);
    await page.getByRole('textbox', { name: 'Find an input' }).fill('<b');
    await page.getByRole('table', { name: 'Tableau of <b>' }).waitFor();
    expect((await ictus.downloadFile(page.getByRole('button', { name: 'Save Weights as CSV' }))).text).toContain(
      "'=1+1",
    );
  });
});
