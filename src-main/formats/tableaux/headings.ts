/** Classifies column headings. A kind is only a hypothesis, since a constraint may have any name. */

/** Each pattern matches a heading in lower case, with spaces for dots, hyphens and underscores. The first match wins. */
const HEADING_PATTERNS = {
  input: /^(inputs?( forms?)?|urs?|uf|underlying( forms?| representations?)?)$/,
  candidate: /^(outputs?( forms?)?|cand(idate)?s?)$/,
  overtForm: /^(srs?|(overt|surface)( forms?| representations?)?)$/,
  hidden: /^(hr|hidden( structures?| parses?| representations?)?)$/,
  parse: /^((full )?(parses?|structures?)|footing|feet)$/,
  tableauFrequency: /^(tab(leau)?|input|ur|word|lex(ical)?) ?(prob(ability)?|freq(uency)?|count)$/,
  count:
    /^((obs(erved)?|raw|token|type|corpus|output) ?)?(freq(s|uency|uencies)?|counts?|tokens|occurrences|responses)( ?\(.*\)| ?\d+)?$|^obs(erved)?$/,
  observedProbability: /^(obs(erved)?|target) ?(p|prob(ability)?|prop(ortion)?|percent(age)?|%)$/,
  probability: /^(probs?|probabilit(y|ies)|prop(ortions?)?|percent(ages?)?|pct|rel(ative)? ?freq(uency)?)( ?\(.*\))?$/,
  /** A common name for both a constraint and a column of data. */
  letter: /^(p|n|%|p ?\(.*\))$/,
  winner: /^((is )?(win(ners?|s)?|opt(imal|imum|ima)?)\??|☞)$/,
  harmony: /^(h|z|harmony( scores?)?|scores?|penalty|total|sum)$/,
  prediction:
    /^(pred(icted|ictions?)?|expected|fitted|model)( .*|p|prob)?$|^(e ?\^.*|exp ?\(.*|e ?harmony|maxent( value| score)?|p\*|(log|ln) ?\(?(p|prob|likelihood)\)?|likelihood|error|residual)$/,
  rowNumber:
    /^(#|no|nr|num(ber)?|index|(row|line|item|trial|tableau|subject|participant)( ?(id|no|num(ber)?|#))?|unnamed: \d+)$/,
  /** `Id` also abbreviates the constraint Ident. */
  identifier: /^(id|x)$/,
  comment:
    /^(comments?|notes?|remarks?|gloss(es)?|meaning|translation|examples?|source|speaker|language|dialect|condition|date|spelling|orthography)$/,
};
export type HeadingKind = keyof typeof HEADING_PATTERNS;

const HEADING_KINDS = Object.keys(HEADING_PATTERNS) as HeadingKind[];
const MAX_HEADING_LENGTH = 60;

export const normalizeHeading = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/(?<=\w)[\s._-]+/g, ' ')
    .replace(/:$/, '')
    .trim();

export function classifyHeading(heading: string): HeadingKind | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  const normalizedHeading = normalizeHeading(heading);
  return HEADING_KINDS.find((kind) => HEADING_PATTERNS[kind].test(normalizedHeading));
}

export const hasHeadingKind = (heading: string, ...kinds: readonly HeadingKind[]): boolean =>
  kinds.some((kind) => kind === classifyHeading(heading));

/** The kinds of heading that observed data may have, most reliable first. */
export const COUNT_HEADING_KINDS = ['count', 'observedProbability', 'probability', 'letter'] as const;

export const looksLikeConstraintName = (heading: string): boolean =>
  /^(\*|max|dep|ident|align|no.?coda|non.?fin|onset|parse|ftbin|faith|agree|ocp|wsp|iamb|troch)/i.test(heading);
