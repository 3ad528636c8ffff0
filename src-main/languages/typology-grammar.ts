import { parseShape } from '../prosody/word.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import { countWeightLevels } from './conversions.ts';
import type { GrammarSpec } from './language.ts';
import type { Typology, TypologyDefinition } from './typology.ts';

/** Grammars with the same active constraints share one object, since the candidates of a set are memoized by identity. */
const getBaseCache = memoizeByIdentity<TypologyDefinition, Map<string, Omit<GrammarSpec, 'ranking' | 'weights'>>>(
  () => new Map(),
);

/**
 * Returns the stored grammar of a language's first structure, which extends the language to longer words. Returns
 * undefined for the typology of a tableau file, which has no other words.
 */
export function buildTypologyGrammar(
  definition: TypologyDefinition,
  { firstStructure, grammars }: Typology,
  languageIndex: number,
): GrammarSpec | undefined {
  const { source, constraints: names, model } = definition;
  if (!('shapes' in source)) return undefined;
  const offset = firstStructure[languageIndex] * names.length;
  const valuesByName = new Map(
    names.map((name, column) => [name, grammars[offset + column]] as const).filter(([, value]) => value > 0),
  );
  const getValue = (name: string): number => valuesByName.get(name) ?? 0;
  // In HG, an inactive constraint is one with weight 0.
  const activeNames = model === 'hg' ? names : [...valuesByName.keys()];
  const base = getBaseCache(definition).getOrInsertComputed(JSON.stringify(activeNames), () => {
    const shapes = source.shapes.map(parseShape);
    const constraints = source.constraintSet.constraints.filter(({ name }) => activeNames.includes(name));
    return {
      constraints: { ...source.constraintSet, constraints },
      levels: countWeightLevels(shapes),
      monosyllables: shapes.some(({ length }) => length === 1),
    };
  });
  return model === 'hg'
    ? { ...base, weights: base.constraints.constraints.map(({ name }) => getValue(name)) }
    : { ...base, ranking: activeNames.toSorted((a, b) => getValue(a) - getValue(b)) };
}
