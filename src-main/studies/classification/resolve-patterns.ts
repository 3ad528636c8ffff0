/** Resolves a reference to the representation on which its classes are decided. */
import { loadRun } from '../../archive/runs.ts';
import { loadTypology } from '../../archive/typologies.ts';
import type { Language } from '../../languages/language.ts';
import { buildTypologyGrammar } from '../../languages/typology-grammar.ts';
import { TYPOLOGY_PREFIX } from '../../languages/typology.ts';
import { parseVersionReference } from '../../languages/version-reference.ts';
import type { AppContext } from '../../service/app-context.ts';
import { GRAMMAR_PREFIX, resolveLanguages } from '../../service/references.ts';
import { abbreviateId } from '../../text/format-text.ts';

/**
 * Like `resolveLanguages`, except that the language of a factorial typology has its stored grammar, and that a learned
 * acceptor's symbols need not be syllables.
 */
export function resolvePatterns(context: AppContext, reference: string): Language[] {
  const isArchiveReference = !context.loadedFiles.languages.has(reference) && !parseVersionReference(reference);
  if (isArchiveReference && reference.startsWith(GRAMMAR_PREFIX)) {
    const { id, condition, outcome } = loadRun(context.archive, reference.slice(GRAMMAR_PREFIX.length));
    if (outcome.kind === 'acceptor') {
      const title = `${condition.learner} on ${condition.language}`;
      return [{ name: GRAMMAR_PREFIX + abbreviateId(id), title, description: '', acceptor: outcome.acceptor }];
    }
  }
  const languages = resolveLanguages(context, reference);
  if (!isArchiveReference || !reference.startsWith(TYPOLOGY_PREFIX)) return languages;
  const { definition, typology } = loadTypology(context.archive, reference.split(':')[1]);
  return languages.map((language) => ({
    ...language,
    grammar: buildTypologyGrammar(definition, typology, Number(language.name.split(':')[2]) - 1),
  }));
}
