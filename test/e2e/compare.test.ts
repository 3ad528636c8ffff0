import { expect, it } from 'vitest';
import { IAMBIC_WEIGHTS } from '../analysis/paper-grammars.ts';
import { findClippedElements } from './support/clipping.ts';
import {
  EDGE_CASE_LANGUAGES,
  hasHorizontalOverflow,
  getRegion,
  readTableCells,
  createArchivedRun,
  readSvgTexts,
} from './support/runs.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Compare screen', (ictus) => {
  const openComparison = (runA, runB) => ictus.openScreen(`#/compare/${runA.id}/${runB.id ?? runB}`);

  it('compares a failed run with a successful one in one click, and runs restarts if none is archived', async () => {
    const page = await ictus.openScreen(`#/run/${(await createArchivedRun(ictus, 'ts:52')).id}`);
    await page.getByRole('link', { name: 'Compare with a success' }).click();
    expect(await getRegion(page, 'Run B').innerText()).toMatch(/Learned[^]*Iambs/);
    expect(await getRegion(page, 'Run A').innerText()).toMatch(/Failed[^]*Trochees/);
    await page.goBack();
    await getRegion(page, 'Record').waitFor();
  });

  it("aligns the paper's (9) with its (8), marks the feet that differ, and reports the gang effect", async () => {
    const page = await openComparison(
      await createArchivedRun(ictus, 'ts:52'),
      await createArchivedRun(ictus, 'ts:52', 'by-hand', { weights: IAMBIC_WEIGHTS }),
    );
    const winnerLoserRegionB = getRegion(page, 'Winner and losers under B');
    expect(await winnerLoserRegionB.innerText()).toMatch(
      /Gang effect\. NonFinal prefers \[\(L1\) L\], but the lighter FtBin/,
    );
    const gangEffectRow = (await readTableCells(winnerLoserRegionB.getByRole('table'))).at(-1);
    expect([gangEffectRow[1][0], gangEffectRow[2][0]]).toEqual(['L', 'W']);
    const [total, ...margins] = [gangEffectRow.at(-1), ...gangEffectRow.slice(1, -1)].map((text) =>
      Number(text.replace(/^[WL] /, '').replace('−', '-')),
    );
    expect([margins[0], margins[1], total].map((value) => value.toFixed(1))).toEqual(['-29.3', '17.3', '8.5']);
    expect(margins.reduce((sum, margin) => sum + margin)).toBeCloseTo(total, 9);
    expect((await readTableCells(page.getByRole('table', { name: 'Weights' }))).at(-1).filter(Boolean)).toEqual([
      '0.0',
      'NonFinal',
      '29.3',
      '+29.3',
    ]);
    const wordRow = page.getByRole('row').filter({ has: page.getByRole('radio', { name: '[L L L]', exact: true }) });
    expect(await wordRow.locator('mark').allInnerTexts()).toEqual(['(L1 L)', '(L L1)']);
    await wordRow.click();
    await pollValue(() => winnerLoserRegionB.innerText()).toContain('[(L L1) L] ~ [L (L1 L)]');
    await getRegion(page, 'Run A').getByTitle('Open this run').click();
    await getRegion(page, 'Record').waitFor();
    await page.goBack();
    expect(await winnerLoserRegionB.innerText()).toContain('[(L L1) L] ~ [L (L1 L)]');
    const { text } = await ictus.downloadFile(winnerLoserRegionB.getByRole('button', { name: /as SVG/ }));
    expect(await readSvgTexts(page, text)).toContain('Lead');
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('compares a run with its target: a ranking if the language has one, and otherwise its forms', async () => {
    const page = await ictus.openScreen(`#/compare/${(await createArchivedRun(ictus, 'ts:52')).id}`);
    await page.getByRole('link', { name: 'Its target' }).click();
    expect(await getRegion(page, 'Target').innerText()).toMatch(/Iambs[^]*≫/);
    await getRegion(page, 'Winner and losers under Target').waitFor();
    await openComparison(await createArchivedRun(ictus, 'heinz:latin-classical'), 'target');
    expect(await getRegion(page, 'Target').innerText()).toContain('penult');
    await getRegion(page, 'Winner and losers under A').waitFor();
  });

  it('compares on-line learners by their curves, rankings and ranking probabilities', async () => {
    const page = await openComparison(
      await createArchivedRun(ictus, 'ts:1', 'stochastic-ot', { data: 5000 }),
      await createArchivedRun(ictus, 'ts:1', 'edl', { data: 620 }),
    );
    await getRegion(page, 'Ranking probabilities of B').waitFor();
    expect(await getRegion(page, 'Run A').innerText()).toContain('≫');
    const { text } = await ictus.downloadFile(page.getByRole('button', { name: 'Save Learning curves as CSV' }));
    expect(text).toMatch(/Run,Data heard,Error rate\nA,0,[^]*\nB,620,/);
  });

  it('draws two automata, and traces the shortest word that separates them', async () => {
    const [correctRun, incorrectRun] = [
      await createArchivedRun(ictus, 'code:3R', 'ngram', { order: 4 }),
      await createArchivedRun(ictus, 'code:3R', 'ngram', { order: 2 }),
    ];
    const page = await openComparison(correctRun, incorrectRun);
    await page.getByRole('img', { name: /^Acceptor B/ }).waitFor();
    expect(await getRegion(page, 'Shortest separating words').innerText()).toMatch(
      /Only A accepts\s+No word\s+Only B accepts\s+\[L\]/,
    );
    expect(await getRegion(page, 'Acceptor A').innerText()).toContain('Rejected');
    expect(await getRegion(page, 'Acceptor B').innerText()).toContain('Accepted');
    await openComparison(correctRun, correctRun);
    await page.getByText('No word of any length separates them').waitFor();
    await openComparison(incorrectRun, 'target');
    await page.getByRole('img', { name: /^Target/ }).waitFor();
  });

  it("reports which of a grammar's winners an automaton rejects", async () => {
    const page = await openComparison(
      await createArchivedRun(ictus, 'ts:52'),
      await createArchivedRun(ictus, 'ts:52', 'forward-backward'),
    );
    await page.getByText('B rejects 2 of A’s winners').waitFor();
  });

  it('reports that no grammar exists, and links to the run list if no runs are selected', async () => {
    const page = await openComparison(
      await createArchivedRun(
        ictus,
        'ts:52',
        'maxent',
        {},
        { shapes: 'LL,LLL', without: ['NonFinal', 'MainLeft', 'AllFeetLeft', 'WordFootLeft', 'FootNonFin'] },
      ),
      'nearest',
    );
    await page.getByRole('heading', { name: 'No grammar exists' }).waitFor();
    await page.getByRole('list', { name: 'Conflicting words' }).waitFor();
    await ictus.openScreen('#/compare');
    await page.getByRole('link', { name: 'Choose runs' }).waitFor();
  });

  it('shows the observed forms of both languages, in whole tables at 900 px', async () => {
    const page = await openComparison(
      await createArchivedRun(ictus, 'code:1L', 'maxent', {}, { shapes: 'LL,LLL' }),
      await createArchivedRun(ictus, 'code:1R', 'by-hand', { weights: IAMBIC_WEIGHTS }, { shapes: 'LL,LLL' }),
    );
    const [headings, ...rows] = await readTableCells(page.getByRole('table', { name: 'Words' }));
    expect(headings.slice(1, 3)).toEqual(['Observed for A', 'Observed for B']);
    expect(rows.map((row) => row.slice(0, 3))).toContainEqual(['[L L]', '[L1 L]', '[L L1]']);
    expect(await findClippedElements(page, 900)).toEqual([]);
  });

  it('states which runs it lists for a comparison, and finds the others', async () => {
    const oldestRun = await createArchivedRun(ictus, 'ts:2', 'maxent', {}, { shapes: 'LL' });
    const run = await createArchivedRun(ictus, 'ts:2', 'maxent', { init: 'random' }, { shapes: 'LL', runs: 200 });
    const page = await ictus.openScreen(`#/compare/${run.id}`);
    const oldestLink = page.getByRole('link', { name: oldestRun.id.slice(0, 10) });
    await page.getByText('Runs 1 to 200 of 201').waitFor();
    await page.getByRole('button', { name: 'Older' }).click();
    await oldestLink.click();
    await getRegion(page, 'Run B').waitFor();
    await page.goBack();
    await page.getByText('Runs 201 to 201 of 201').waitFor();
    await page.getByRole('searchbox', { name: 'Search runs' }).fill(oldestRun.id.slice(0, 8));
    await page.getByText('Newest first.').waitFor();
    expect(await oldestLink.count()).toBe(1);
  });

  it.each(Object.keys(EDGE_CASE_LANGUAGES))('renders runs with %s without overflow', async (edgeCaseName) => {
    const language = EDGE_CASE_LANGUAGES[edgeCaseName](ictus);
    const page = await openComparison(
      await createArchivedRun(ictus, language),
      await createArchivedRun(ictus, language, 'stochastic-ot', { data: 500 }),
    );
    await getRegion(page, 'Winner and losers under B').waitFor();
    expect(await hasHorizontalOverflow(page)).toBe(false);
    expect(await page.locator('main img, main b').count()).toBe(0);
  });
});
