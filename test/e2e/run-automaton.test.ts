import { expect, it } from 'vitest';
import { MARKUP, getRegion, createArchivedRun, readSvgTexts } from './support/runs.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Run screen, for an automaton', (ictus) => {
  const createAndOpenRun = async (...runArguments) =>
    ictus.openScreen(`#/run/${(await createArchivedRun(ictus, ...runArguments)).id}`);
  const getStatusText = (figure) =>
    figure
      .getByRole('status')
      .allInnerTexts()
      .then((texts) => texts.join(' ').replace(/\s+/g, ' '));

  it("traces a word, and shows a state's neighborhood", async () => {
    const page = await createAndOpenRun('code:1L', 'forward');
    const learnedRegion = getRegion(page, 'Learned');
    const canvas = learnedRegion.getByRole('img', { name: 'Learned: 2 states, 2 transitions' });
    await canvas.locator('canvas').first().waitFor();
    for (const [word, expectedStatus] of [
      ['L1LL', 'Accepted by 0 → 1 → 1 → 1'],
      ['[L1 L1]', 'Rejected at 0 → 1, which has no arrow for L1'],
      ['H1 L', 'Accepted by 0 → 1 → 1. It has no heavier syllables, so it reads [L1 L]'],
      ['L9', 'Expected a syllable'],
    ]) {
      await learnedRegion.getByRole('textbox', { name: 'Word' }).fill(word);
      await pollValue(() => getStatusText(learnedRegion)).toContain(expectedStatus);
    }
    await learnedRegion.getByRole('combobox', { name: 'State' }).selectOption('State 1');
    await pollValue(() => getStatusText(learnedRegion)).toContain('in {L, L1}, out {L}, not start, final');
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('selects a state on a click at its coordinates in the saved SVG', async () => {
    const page = await createAndOpenRun('code:1L', 'forward');
    const learnedRegion = getRegion(page, 'Learned');
    const canvas = learnedRegion.getByRole('img');
    await canvas.waitFor();
    const { text } = await ictus.downloadFile(page.getByRole('button', { name: 'Save Learned as SVG' }));
    expect(await readSvgTexts(page, text)).toEqual(['L1', 'L', '0', '1']);
    expect([text.match(/<circle/g).length, text.match(/class="start"/g).length]).toEqual([3, 1]);
    const [left, top, width, height] = /viewBox="(.*?)"/.exec(text)[1].split(' ').map(Number);
    const [, x, y] = /cx="(.*?)" cy="(.*?)"/.exec(text).map(Number);
    const boundingBox = await canvas.boundingBox();
    await page.mouse.click(
      boundingBox.x + boundingBox.width / 2 + 1.25 * (x - left - width / 2),
      boundingBox.y + boundingBox.height / 2 + 1.25 * (y - top - height / 2),
    );
    await pollValue(() => getStatusText(learnedRegion)).toContain('in ∅, out {L1}, start, not final');
  });

  it('steps from the prefix tree, through each merge and the suffix tree, to the intersection', async () => {
    const page = await createAndOpenRun('heinz:pintupi', 'forward-backward');
    await page.getByRole('tab', { name: 'Merge by merge' }).click();
    await page.getByRole('img', { name: 'Prefix tree: 9 states' }).waitFor();
    const { text } = await ictus.downloadFile(page.getByRole('button', { name: 'Save Prefix tree as SVG' }));
    expect(
      (await readSvgTexts(page, text))
        .filter((label) => /^[a-z]$/.test(label))
        .sort()
        .join(''),
    ).toBe('aabbbcc');
    const nextButton = page.getByRole('button', { name: 'Next step' });
    await nextButton.click();
    await page.getByRole('img', { name: 'Merge 2 and 5: 8 states' }).waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    while (await nextButton.isEnabled()) await nextButton.click();
    await page.getByRole('img', { name: 'Intersection: 5 states' }).waitFor();
  });

  it('truncates a large tree by depth with a notice, and lists an acceptor too large to draw', async () => {
    const page = await createAndOpenRun('heinz:piraha', 'ngram', { order: 4, longestSample: 7 });
    await page.getByRole('tab', { name: 'Merge by merge' }).click();
    await page.getByText(/The tree has [\d,]+ states, so it is cut at depth 1/).waitFor();
    await page.getByRole('textbox', { name: 'Word' }).fill('L L L1');
    await page.reload();
    await pollValue(() => getStatusText(getRegion(page, 'Prefix tree'))).toMatch(/^Past the cut/);
    await page.getByText('Merged prefix tree').click();
    await page.getByText(/Too large to draw: \d+ states/).waitFor();
  });

  it("traces a failure's shortest counterexample through both acceptors", async () => {
    const page = await createAndOpenRun('heinz:latin-classical', 'ngram');
    await page.getByRole('button', { name: '[H L1 L]' }).click();
    await pollValue(() => getStatusText(getRegion(page, 'Learned'))).toContain('Accepted');
    expect(await getStatusText(getRegion(page, 'Target'))).toContain('Rejected');
  });

  it('lists what a run forbids, and replays its noisy sample through the threshold', async () => {
    const settings = { order: 2, subsequenceLength: 2, minShare: 0.3, minCount: 2 };
    const sample = { tokens: 500, errorRate: 0.05, shapes: '1-5', seed: 1 };
    const page = await createAndOpenRun('heinz:kwakwala', 'neighborhood-local-piecewise', settings, sample);
    expect(await getRegion(page, 'Summary').innerText()).toMatch(/exactly the target language\. It ignored \d+ forms/);
    expect(await getRegion(page, 'What it forbids').innerText()).toMatch(/\*\[H,.*\*H … H1,/s);
    await getRegion(page, 'Subregular classes').getByText('Star-free: yes').waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.getByRole('tab', { name: 'Merge by merge' }).click();
    await page.getByText('Attested subsequences').click();
    await page.getByRole('img', { name: 'Attested subsequences: 3 states' }).waitFor();
    await page.getByText('Intersection').click();
    await page.getByRole('img', { name: 'Intersection: 3 states' }).waitFor();
  });

  it('escapes markup in a symbol', async () => {
    const acceptor = { size: 2, starts: [0], finals: [1], transitions: [{ from: 0, symbol: MARKUP, to: 1 }] };
    ictus.appContext.loadedFiles.languages.set('odd.att', {
      name: 'odd.att',
      title: 'odd.att',
      description: '',
      acceptor,
    });
    const page = await createAndOpenRun('odd.att', 'forward');
    await getRegion(page, 'Learned').getByRole('img').waitFor();
    const { text } = await ictus.downloadFile(page.getByRole('button', { name: 'Save Learned as SVG' }));
    expect(await readSvgTexts(page, text)).toContain(MARKUP);
  });
});
