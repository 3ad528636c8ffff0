import { TEXT_ACCENTS, MATH_ACCENTS, MATH_COMMANDS, PHONETIC_COMMANDS, TEXT_COMMANDS } from './symbols.ts';

const [TIE_ABOVE, TIE_BELOW, UNRELEASED_MARK] = ['\u0361', '\u035c', '\u031a'];

/** Matches a character with its combining marks and, if one of them is a tie bar, the next character with its marks. */
const CLUSTER_PATTERN = /(\P{M}?)([^\P{M}\u0361\u035c]*)(?:([\u0361\u035c])(\P{M}?\p{M}*))?/gu;

const SUBSCRIPT_PATTERN = /[ᵢ-ᵪ₀-ₜⱼ]/u;
const SUPERSCRIPT_PATTERN = /[²³¹ʰ-ʸˠ-ˤᴬ-ᵡᶛ-ᶿ⁰-ⁿ]/u;

/** Matches the combining marks above a letter, which replace the dot of an i or a j. */
const MARK_ABOVE_PATTERN = /[\u0300-\u0311]/u;

const getCodePoint = (character: string): number => character.codePointAt(0) ?? 0;

/**
 * `\unichar` typesets `character` if the font has it, and otherwise its code point, so that no character is dropped.
 */
const formatUnichar = (character: string): string =>
  `\\unichar{${getCodePoint(character).toString(16).toUpperCase().padStart(4, '0')}}`;

function escapeCharacter(character: string): string {
  const command = TEXT_COMMANDS.get(character);
  if (command !== undefined) return command;
  if (/^[ -~]?$/.test(character)) return character;
  if (/\s/.test(character)) return ' ';
  const scriptPrefix = SUBSCRIPT_PATTERN.test(character)
    ? 'sub'
    : SUPERSCRIPT_PATTERN.test(character)
      ? 'super'
      : undefined;
  const baseCharacter = character.normalize('NFKD');
  return scriptPrefix && baseCharacter !== character
    ? `\\text${scriptPrefix}script{${escapeLatex(baseCharacter)}}`
    : formatUnichar(character);
}

/**
 * Escapes `base` with its `combiningMarks`. TeX centers an accent only on a letter of the same font, and only TIPA's
 * accents stack.
 */
function escapeCluster(base: string, combiningMarks: string): string {
  const marks = Array.from(combiningMarks);
  const applyAccents = (baseLatex: string, accents: typeof TEXT_ACCENTS): string =>
    marks.reduce(
      (accentedLatex, mark) => (accents.has(mark) ? `\\${accents.get(mark) ?? ''}{${accentedLatex}}` : accentedLatex),
      baseLatex,
    );
  const formatRemainingMarks = (accents: typeof TEXT_ACCENTS): string =>
    marks
      .flatMap((mark) => (accents.has(mark) ? [] : mark === UNRELEASED_MARK ? '{\\textcorner}' : formatUnichar(mark)))
      .join('');

  const mathCommand = MATH_COMMANDS.get(base);
  if (mathCommand !== undefined)
    return `$${applyAccents(mathCommand, MATH_ACCENTS)}$${formatRemainingMarks(MATH_ACCENTS)}`;
  const escapedBase =
    MARK_ABOVE_PATTERN.test(combiningMarks) && /[ij]/.test(base) ? `\\${base}` : escapeCharacter(base);
  const needsTipaAccents = marks.length > 1 || (marks.length > 0 && (base + combiningMarks).normalize().length > 1);
  // TIPA's font has other glyphs at the code points of capitals and punctuation.
  const tipaSafeBase = /[a-zæøœ]/.test(base) ? escapedBase : `\\textnormal{${escapedBase}}`;
  const phoneticLatex = PHONETIC_COMMANDS.get(base) ?? (needsTipaAccents ? tipaSafeBase : undefined);
  return (
    (phoneticLatex === undefined
      ? applyAccents(escapedBase, TEXT_ACCENTS)
      : `\\textipa{${applyAccents(phoneticLatex, TEXT_ACCENTS)}}`) + formatRemainingMarks(TEXT_ACCENTS)
  );
}

/**
 * Converts `text` to ASCII LaTeX source that typesets it literally. No part of `text` is interpreted as a command, an
 * argument or a ligature.
 */
export const escapeLatex = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[=<>]\u0338/gu, (negatedRelation) => negatedRelation.normalize('NFC'))
    .replace(CLUSTER_PATTERN, (_, base: string, marks: string, tie?: string, nextCluster: string = '') => {
      if (tie !== TIE_ABOVE && tie !== TIE_BELOW) return escapeCluster(base, marks);
      return `\\text${tie === TIE_ABOVE ? 'top' : 'bottom'}tiebar{${escapeCluster(base, marks)}${escapeLatex(nextCluster)}}`;
    })
    .replace(/-(?=-)|,(?=,)/g, '$&\\/')
    // After \\, LaTeX would parse a leading asterisk or bracket as an argument.
    .replace(/^\s*[*[]/, '{}$&');
