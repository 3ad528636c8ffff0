import { describe, expect, it } from 'vitest';
import { buildExperimentPlan } from '../../src-main/execution/plan.ts';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { matchesStoredFields } from '../../src-main/service/stored-fields.ts';
import { createCliRunner } from '../support/cli-runner.ts';

const CONSTRAINTS = getConstraintSet('ts');
const [LANGUAGE] = resolveBuiltInLanguages('ts:52');
const TABLEAUX_LANGUAGE = {
  name: 'file',
  title: '',
  description: '',
  tableaux: {
    constraints: ['A', 'B'],
    tableaux: [{ input: 'a', outputs: [{ form: 'b', frequency: 1, parses: [{ parse: 'c', violations: [0, 1] }] }] }],
  },
};

function createPlan(overrides = {}, seed = 1, index = 1) {
  const part = { constraints: CONSTRAINTS, languages: [LANGUAGE], learners: [{ name: 'maxent' }], runs: 2 };
  return buildExperimentPlan({
    title: '',
    request: {},
    seed,
    shard: { index, of: 2 },
    parts: [{ ...part, ...overrides }],
  });
}

const getFirstSeeds = (plan) => plan.conditions.map(({ firstSeed }) => firstSeed);

function reverseKeys(value) {
  if (Array.isArray(value)) return value.map(reverseKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, field]) => [key, reverseKeys(field)])
      .reverse(),
  );
}

describe('seeds and shard ids', () => {
  const languages = [LANGUAGE, ...resolveBuiltInLanguages('heinz:75'), TABLEAUX_LANGUAGE];

  // These values are public behavior. A change requires a changelog entry.
  it('have the pinned values', () => {
    expect(getFirstSeeds(createPlan({ languages }))).toMatchInlineSnapshot(`
      [
        1826070168,
        3730236415,
        1824382453,
      ]
    `);
    expect(createPlan({ languages }).id).toMatchInlineSnapshot(`"78a3785505de7989"`);
    const learners = [{ name: 'maxent', settings: { init: 'random' } }];
    const overrides = { learners, shapes: '2-3', frequencies: { LL: 2 }, without: ['WSP'] };
    expect(createPlan(overrides).id).toMatchInlineSnapshot(`"6a8bfc796a39684d"`);
  });

  it('ignore labels, key order, default settings and the shard index', () => {
    const labels = { name: 'other', description: 'Other' };
    const constraints = CONSTRAINTS.constraints.map((constraint) => ({ ...constraint, description: 'other' }));
    const overrides = {
      languages: languages.map((language) => reverseKeys({ ...language, ...labels, title: 'Other' })),
      constraints: reverseKeys({ ...CONSTRAINTS, ...labels, constraints }),
      learners: [{ name: 'maxent', settings: { init: 1 } }],
    };
    const [actual, expected] = [createPlan(overrides, 1, 2), createPlan({ languages })];
    expect(getFirstSeeds(actual)).toEqual(getFirstSeeds(expected));
    expect(actual.id).toBe(expected.id);
    expect(createPlan({ frequencies: { LL: 2, LH: 3 } }).id).toBe(createPlan({ frequencies: { LH: 3, LL: 2 } }).id);
  });

  it('give equal seeds and distinct ids to different conditions on one language', () => {
    const [first, ...rest] = CONSTRAINTS.constraints;
    const plans = [
      {},
      { constraints: getConstraintSet('ts-revised') },
      { constraints: { ...CONSTRAINTS, constraints: [{ ...first, definition: rest[0].definition }, ...rest] } },
      { shapes: '2-3' },
      { frequencies: { LL: 2 } },
      { without: ['WSP'] },
      { learners: [{ name: 'noisy-hg' }] },
      { learners: [{ name: 'maxent', settings: { init: 'random' } }] },
      { runs: 3 },
    ].map((overrides) => createPlan(overrides));
    expect(new Set(plans.flatMap(getFirstSeeds)).size).toBe(1);
    expect(new Set(plans.map(({ id }) => id)).size).toBe(plans.length);
  });

  it("depend on the experiment's seed and the language's content", () => {
    const plans = [createPlan(), createPlan({}, 2), createPlan({ languages: resolveBuiltInLanguages('ts:53') })];
    expect(new Set(plans.flatMap(getFirstSeeds)).size).toBe(3);
    expect(new Set(plans.map(({ id }) => id)).size).toBe(3);
  });

  it('give equal results for constraint files that differ only in name and descriptions', async () => {
    const { getFilePath, runJsonCommand } = createCliRunner();
    const runWithFile = async (name) => {
      getFilePath(
        `${name}.csv`,
        `constraint,definition,description\nIambic,,\nParse,,\nLateLight,X1 ... L2,${name} text\n`,
      );
      const records = await runJsonCommand(`learn ts:52 --constraints ${name}.csv --init random --runs 2 --seed 1`);
      return records.map(({ seed, start, weights, loss }) => ({ seed, start, weights, loss }));
    };
    const expected = await runWithFile('first');
    expect(expected).toHaveLength(2);
    expect(await runWithFile('second')).toEqual(expected);
  });
});

describe('the comparison used by rerun', () => {
  const stored = { weights: [1, 2], fit: { loss: 1, converged: true }, witness: null };

  it('ignores added fields and key order', () => {
    expect(matchesStoredFields(stored, reverseKeys({ ...stored, added: 1, fit: { ...stored.fit, added: 1 } }))).toBe(
      true,
    );
  });

  it.each([{ weights: [2, 1] }, { weights: [1, 2, 3] }, { fit: { loss: 1 } }, { fit: null }, { witness: undefined }])(
    'detects the change %o',
    (change) => expect(matchesStoredFields(stored, { ...stored, ...change })).toBe(false),
  );
});
