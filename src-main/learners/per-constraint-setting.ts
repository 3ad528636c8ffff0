import { z } from 'zod';
import { InputError, addErrorContext } from '../text/input-error.ts';
import { formatSuggestion, formatList } from '../text/format-text.ts';

/** A setting that is either one number for all constraints, or a number for each named constraint. */
export type PerConstraintSetting = number | Readonly<Record<string, number>>;

export const createPerConstraintSchema = (
  valueSchema: z.ZodNumber,
): z.ZodType<PerConstraintSetting, PerConstraintSetting> =>
  z.union([valueSchema, z.record(z.string(), valueSchema)], 'Expected a number, or NAME=NUMBER,NAME=NUMBER…');

/** Returns the value of `setting` for each of `constraints`. Constraints that it does not name get `defaultValue`. */
export function resolveConstraintValues(
  constraints: readonly string[],
  setting: PerConstraintSetting,
  defaultValue: number,
): number[] {
  if (typeof setting === 'number') return constraints.map(() => setting);
  const values = constraints.map(() => defaultValue);
  for (const [name, value] of Object.entries(setting)) {
    const index = constraints.indexOf(name);
    if (index < 0) {
      const hint = formatSuggestion(name, constraints) || ` The constraints are ${formatList(constraints, 20)}.`;
      throw new InputError(`There is no constraint "${name}".${hint}`);
    }
    values[index] = value;
  }
  return values;
}

/** Like `resolveConstraintValues` with a default of 0, but attributes an unknown constraint to the setting `key`. */
export const validateConstraintValues = (
  constraints: readonly string[],
  key: string,
  setting: PerConstraintSetting,
): number[] => addErrorContext({ setting: key }, () => resolveConstraintValues(constraints, setting, 0));
