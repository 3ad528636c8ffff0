import { expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

it('runs chains from a file, prints one line for each, and shows them again', async () => {
  const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
  getFilePath('drift.txt', '\t\t\tStarA\tStarB\n\t\t\tStarA\tStarB\nx\ta\t7\t1\t\n\tb\t3\t\t1\n');
  const records = await runJsonCommand(
    'iterate drift.txt --chains 8 --generations 4 --tokens 5 --no-default-prior --seed 1',
  );
  expect(records.map(({ language, chain }) => [language, chain])).toEqual(
    Array.from({ length: 8 }, (_, index) => ['drift.txt', index + 1]),
  );
  for (const { survived, censored, forms } of records) {
    expect(censored).toBe(survived === 4);
    expect(forms.x.a + forms.x.b).toBeCloseTo(1, 9);
    // Without a prior, the grammar matches the sample's proportion.
    expect(5 * forms.x.a).toBeCloseTo(Math.round(5 * forms.x.a), 2);
  }
  const changedChain = records.find(({ censored }) => !censored);
  expect((await runJsonCommand(`iterate --show ${changedChain.id}`))[0]).toEqual({
    generation: changedChain.survived + 1,
    distance: 1,
    changes: [{ input: 'x', from: ['a'], to: ['b'] }],
  });
  expect((await runCommand(`resume ${changedChain.experiment}`)).out).toMatch(/The learner has no prior\.[^]+x: a → b/);
});
