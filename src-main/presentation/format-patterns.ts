/** The description of a language, and of its properties on words of unbounded length. */
import { MAX_SYLLABLE_COUNT } from '../grammar/word-candidates.ts';
import {
  formatAcceptorVerification,
  type Counterexample,
  type GrammarAcceptor,
} from '../languages/grammar-acceptor.ts';
import { formatCount, formatList } from '../text/format-text.ts';
import { countAttestingLanguages, type Attestation, type PatternMatch } from '../analysis/patterns/attestation.ts';
import type { StressDifference, Disagreement } from '../analysis/patterns/disagreement.ts';
import type { LanguageProfile } from '../analysis/patterns/profile.ts';
import type { Distinctness } from '../automata/neighborhood.ts';
import type { CatalogueEntry } from '../languages/catalogue.ts';
import type { Language } from '../languages/language.ts';
import type { Block, ColumnDefinition } from './blocks.ts';

/** The number of attested patterns that are described in full. */
export const MAX_DETAILED_MATCH_COUNT = 3;

const formatAlternativeForms = (forms: readonly string[]): string => formatList(forms, 3, 'or');

/** `languageNames` are the names of the two languages as they appear in the sentence. */
const formatStressDifference = (
  { first, second }: StressDifference,
  languageNames: readonly [string, string],
): string =>
  `${languageNames[0]} gives ${formatAlternativeForms(first)}, and ${languageNames[1]} ${formatAlternativeForms(second)}`;

export function formatAgreement({ difference, agreeTo }: Disagreement): string {
  if (agreeTo === null) return 'They agree on words of every length.';
  if (!difference) {
    return `They agree on every word of up to ${agreeTo} syllables, and on light words of up to ${MAX_SYLLABLE_COUNT}.`;
  }
  const { length } = difference.shape.split(' ');
  if (length === agreeTo + 1) return `The shortest word on which they differ has ${formatCount(length, 'syllable')}.`;
  return `They agree on every word of up to ${agreeTo} syllables, but differ on a light word of ${length}.`;
}

export const formatCounterexample = ({ syllables }: Counterexample): string =>
  `At ${syllables} syllables the grammar departs from the pattern of its shorter words.`;

export function formatAttestation(attestation: Attestation): string {
  if (attestation.attested)
    return `It is attested, in ${formatCount(countAttestingLanguages(attestation), 'language')}.`;
  const nearestMatch = attestation.nearest.at(0);
  if (nearestMatch?.differingShapeCount !== 0) return 'It is none of the 109 attested patterns.';
  return nearestMatch.rejectsPolysyllables
    ? 'It is not attested: it rejects words that the nearest pattern has.'
    : 'It is an attested pattern in short words only.';
}

function formatSharedShapes(match: PatternMatch): string {
  const subject = match.isMainStressOnly ? 'Main stress' : 'Stress';
  const shapeCountText =
    formatCount(match.shapeCount, 'shape') + (match.rejectedShapeCount > 0 ? ' that both accept' : '');
  if (match.differingShapeCount > 0) return `${subject} differs on ${match.differingShapeCount} of ${shapeCountText}.`;
  return `${subject} is the same on all ${shapeCountText}${match.differences.length > 0 ? ', but not in longer words' : ''}.`;
}

const MAX_SPELLED_SHAPE_LENGTH = 12;

function formatLongRejectedShape(shape: string): string {
  const { length } = shape.split(' ');
  return `It rejects longer shapes, such as ${length > MAX_SPELLED_SHAPE_LENGTH ? `one of ${formatCount(length, 'syllable')}` : shape}.`;
}

function formatRejectedShapes({ shapeCount, rejectedShapeCount, rejectedShapes }: PatternMatch): string[] {
  const shortShapes = rejectedShapes.slice(0, rejectedShapeCount);
  const omittedCount = rejectedShapeCount - shortShapes.length;
  const examples = formatList(omittedCount > 0 ? [...shortShapes, `${omittedCount} more`] : shortShapes);
  const totalText = formatCount(shapeCount + rejectedShapeCount, 'short shape');
  return [
    ...(rejectedShapeCount > 0 ? [`It rejects ${rejectedShapeCount} of the pattern's ${totalText}: ${examples}.`] : []),
    ...rejectedShapes.slice(rejectedShapeCount).map((shape) => formatLongRejectedShape(shape)),
  ];
}

export const formatPatternMatch = (match: PatternMatch): string =>
  [formatSharedShapes(match), ...formatRejectedShapes(match)].join(' ');

export const formatMatchLanguages = ({ languages }: PatternMatch): string => formatList(languages, 4);

export const PATTERN_MATCH_COLUMNS: readonly ColumnDefinition<PatternMatch>[] = [
  { title: 'Pattern', getValue: ({ pattern }) => pattern },
  { title: 'Languages', getValue: ({ languages }) => languages.join('; ') },
  { title: 'Shapes compared', getValue: ({ shapeCount }) => shapeCount, kind: 'number' },
  { title: 'Shapes that differ', getValue: ({ differingShapeCount }) => differingShapeCount, kind: 'number' },
  { title: 'Shapes rejected', getValue: ({ rejectedShapeCount }) => rejectedShapeCount, kind: 'number' },
];

function formatAttestationDetails(attestation: Attestation): string {
  const { attested, nearest } = attestation;
  const lines = nearest
    .slice(0, MAX_DETAILED_MATCH_COUNT)
    .flatMap((match) => [
      `  ${attested ? '' : 'Nearest: '}${match.pattern}: ${formatMatchLanguages(match)}. ${formatPatternMatch(match)}`,
      ...match.differences.map((difference) => `    ${formatStressDifference(difference, ['It', match.title])}.`),
    ]);
  const omittedCount = nearest.length - MAX_DETAILED_MATCH_COUNT;
  if (omittedCount > 0) lines.push(`  … and ${omittedCount} more.`);
  return [formatAttestation(attestation), ...lines].join('\n');
}

/** The labels of a counterexample's actual parse and expected parse. */
export const COUNTEREXAMPLE_LABELS = ['It gives', 'and not'] as const;

function formatGrammarAcceptor(automaton: GrammarAcceptor): string {
  const { acceptor, departure } = automaton;
  const sizeText = acceptor ? `As an automaton it has ${formatCount(acceptor.size, 'state')}. ` : '';
  const lines = [sizeText + formatAcceptorVerification(automaton)];
  if (departure) lines.push(formatCounterexample(departure), `  ${COUNTEREXAMPLE_LABELS[0]} ${departure.parse}`);
  if (departure?.expected) lines.push(`  ${COUNTEREXAMPLE_LABELS[1]}  ${departure.expected}`);
  return lines.join('\n');
}

export const buildProfileBlocks = ({ automaton, attestation }: LanguageProfile): Block[] => [
  ...(attestation ? [formatAttestationDetails(attestation)] : []),
  ...(automaton ? [formatGrammarAcceptor(automaton)] : []),
];

export const formatDisagreementScope = ([firstLabel, secondLabel]: readonly [string, string]): string =>
  `${firstLabel} against ${secondLabel.replace(/^The /, 'the ')}, on words of any shape`;

export function buildDisagreementBlocks(disagreement: Disagreement | null, labels: readonly [string, string]): Block[] {
  if (!disagreement) return [];
  const lines = [`${formatDisagreementScope(labels)}. ${formatAgreement(disagreement)}`];
  if (disagreement.difference) lines.push(`  ${formatStressDifference(disagreement.difference, labels)}.`);
  return [lines.join('\n')];
}

export const formatDistinctness = ({ distinct }: Distinctness): string =>
  distinct ? 'Neighborhood-distinct' : 'Not neighborhood-distinct';

export function formatCollisions(distinctness: Distinctness, acceptorKind: 'tail' | 'head'): string {
  const { acceptor, collisions } = distinctness[acceptorKind];
  const descriptions = collisions.map(
    ({ states, neighborhood: { incoming, outgoing } }) =>
      `states ${formatList(states.map(String), 8)} share a neighborhood (in: ${incoming.join(' ') || 'nothing'}; out: ${outgoing.join(' ') || 'nothing'})`,
  );
  return `Its ${acceptorKind}-canonical acceptor has ${formatCount(acceptor.size, 'state')}: ${formatList(descriptions, 3) || 'no two share a neighborhood'}.`;
}

export function buildLanguageBlocks(
  { name, title, description }: Language,
  profile: LanguageProfile,
  distinctness?: Distinctness,
): Block[] {
  const blocks = [
    `${name.endsWith(title) ? name : `${name}: ${title}`}\n${description}`,
    ...buildProfileBlocks(profile),
  ];
  if (!distinctness) return blocks;
  const lines = [
    `${formatDistinctness(distinctness)}.`,
    formatCollisions(distinctness, 'tail'),
    formatCollisions(distinctness, 'head'),
  ];
  return [...blocks, lines.join('\n')];
}

export const CATALOGUE_COLUMNS: readonly ColumnDefinition<CatalogueEntry>[] = [
  { title: 'language', getValue: ({ name }) => name },
  { title: 'title', getValue: ({ title }) => title },
  { title: 'languages', getValue: ({ languages }) => languages.length || '', kind: 'number' },
  { title: 'code', getValue: ({ code }) => code ?? '', kind: 'code' },
];
