/** Selects languages by their subregular classes. */
import { z } from 'zod';
import { InputError } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import { ANSWERS, CLASS_KEYS, CLASS_NAMES, getAnswer, getLeastK, type ClassKey, type ClassSummary } from './classes.ts';

export const CLASSES_WITH_K: readonly ClassKey[] = ['strictlyLocal', 'strictlyPiecewise', 'tierStrictlyLocal'];

/** The required answer for some classes. A number requires that the least k is at most that. */
export const classFilter = z.partialRecord(z.enum(CLASS_KEYS), z.union([z.enum(ANSWERS), z.int().min(1)]));
export type ClassFilter = z.output<typeof classFilter>;

export const isClassFilterEmpty = (filter: ClassFilter): boolean =>
  CLASS_KEYS.every((classKey) => filter[classKey] === undefined);

/** A language without a `summary` matches only the empty filter. */
export const matchesClassFilter = (summary: ClassSummary | null | undefined, filter: ClassFilter): boolean =>
  CLASS_KEYS.every((classKey) => {
    const condition = filter[classKey];
    if (condition === undefined) return true;
    if (!summary) return false;
    return typeof condition === 'number'
      ? (getLeastK(summary, classKey) ?? Infinity) <= condition
      : getAnswer(summary, classKey) === condition;
  });

/** Parses conditions such as `SL`, `SL=3`, `PT=no` and `SF=undecided`. */
export function parseClassFilter(conditions: readonly string[]): ClassFilter {
  const filter: ClassFilter = {};
  for (const condition of conditions) {
    const [, name = '', value = 'yes'] = /^\s*([^=]*?)\s*(?:=\s*(.*?)\s*)?$/s.exec(condition.toLowerCase()) ?? [];
    const classKey = CLASS_KEYS.find((key) =>
      [key, CLASS_NAMES[key].abbreviation].some((text) => text.toLowerCase() === name),
    );
    if (!classKey) {
      const abbreviations = CLASS_KEYS.map((key) => CLASS_NAMES[key].abbreviation);
      throw new InputError(`"${condition}" names no class. The classes are ${formatList(abbreviations)}.`);
    }
    const { abbreviation } = CLASS_NAMES[classKey];
    if (classKey in filter) throw new InputError(`${abbreviation} has more than one condition.`);
    const hasK = CLASSES_WITH_K.includes(classKey);
    filter[classKey] =
      hasK && /^[1-9]\d{0,8}$/.test(value) ? Number(value) : ANSWERS.find((answer) => answer === value);
    if (filter[classKey] === undefined) {
      const choices = formatList([...ANSWERS, ...(hasK ? ['a maximum k'] : [])], Infinity, 'or');
      throw new InputError(`In "${condition}", ${abbreviation} must equal ${choices}.`);
    }
  }
  return filter;
}
