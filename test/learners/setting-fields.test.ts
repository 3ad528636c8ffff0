import { describe, expect, it } from 'vitest';
import { maxEntLearner } from '../../src-main/learners/maxent/maxent.ts';
import { LEARNERS } from '../../src-main/learners/registry.ts';
import { validateInput, parseSetting, listSettingFields } from '../../src-main/learners/setting-fields.ts';

const parseAndValidate = (key, text) => {
  const field = listSettingFields(maxEntLearner.settings).find((candidateField) => candidateField.key === key);
  return validateInput(maxEntLearner.settings, { [key]: parseSetting(field, text) })[key];
};

describe('settings entered as text', () => {
  it.each([
    ['init', ' Random', 'random'],
    ['init', '.5', 0.5],
    ['init', 'WSP=2, Align(Ft, R) = 1e1', { WSP: 2, 'Align(Ft, R)': 10 }],
    ['iterations', '1,000,000', 1e6],
    ['optimizer', 'L-BFGS-B', 'l-bfgs-b'],
  ])('parse %s "%s"', (key, text, expected) => expect(parseAndValidate(key, text)).toEqual(expected));

  it.each([
    ['rate', '', 'Expected a number'],
    ['rate', '1,500', 'Expected a number, but rate is "1,500".'],
    ['iterations', '2.5', 'Expected a whole number'],
    ['init', 'WSP=1,5', 'Expected a number, "random", or'],
    ['optimizer', 'adam', 'Expected l-bfgs-b or gradient-descent, but optimizer is "adam"'],
  ])('reject %s "%s"', (key, text, reason) => {
    expect(() => parseAndValidate(key, text)).toThrow(
      expect.objectContaining({ data: { setting: key, reason: expect.stringContaining(reason) } }),
    );
  });

  it.each(LEARNERS)('of $name are all described, and none is required', ({ settings }) => {
    expect(listSettingFields(settings).filter(({ description }) => description === '')).toEqual([]);
    expect(settings.safeParse({}).success).toBe(true);
  });
});
