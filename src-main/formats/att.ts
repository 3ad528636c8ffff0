/**
 * AT&T text, as OpenFst, foma and HFST write it: `from to label [label [weight]]` for a transition, and
 * `state [weight]` for a final state. The first state named is the start. Labels may be any symbols.
 */
import type { Acceptor, Transition } from '../automata/acceptor.ts';
import { determinizeAcceptor } from '../automata/determinize.ts';
import { removeEpsilonTransitions } from '../automata/epsilon-removal.ts';
import { createIdAllocator } from '../automata/id-allocator.ts';
import { trimAcceptor } from '../automata/trim.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';

const EPSILON = '';
const EPSILON_LABEL_PATTERN = /^(<eps>|<epsilon>|@0@|@_EPSILON_SYMBOL_@|ε)$/;
const SPACE_LABEL = '@_SPACE_@';
/** Matches wildcards and flag diacritics, which are not literal symbols. */
const SPECIAL_LABEL_PATTERN = /^@(_[A-Z_]+_|[PNRDCU]\..+)@$/;

const isZero = (field: string): boolean => /^[-+]?0+([.,]0*)?$/.test(field);

/**
 * Splits `line` at tabs if it has any, so that a label may contain spaces, and otherwise at whitespace. An empty field
 * directly after two states is an empty label. Other empty fields are padding.
 */
function splitFields(line: string): string[] {
  if (!line.includes('\t')) return line.split(/\s+/).filter(Boolean);
  const fields = line
    .trim()
    .split('\t')
    .map((field) => field.trim());
  const hasEmptyLabel = fields.at(2) === EPSILON && fields[1] !== '';
  return hasEmptyLabel ? fields : fields.filter(Boolean);
}

/**
 * Whether at least two thirds of the first 30 lines are transitions or final states, and at least one is a transition.
 */
export function looksLikeAtt(text: string): boolean {
  const lines = text
    .slice(0, 2000)
    .trim()
    .split(/[\r\n]+/, 30)
    .map(splitFields)
    .filter((fields) => fields.length > 0);
  const isAttLine = (fields: string[]): boolean =>
    fields.length <= 5 && fields.slice(0, fields.length > 2 ? 2 : 1).every((field) => /^\d+$/.test(field));
  const attLines = lines.filter(isAttLine);
  return 3 * attLines.length >= 2 * lines.length && attLines.some((fields) => fields.length > 2);
}

function readLabel(label: string): string {
  if (EPSILON_LABEL_PATTERN.test(label)) return EPSILON;
  if (label === SPACE_LABEL) return ' ';
  if (SPECIAL_LABEL_PATTERN.test(label))
    throw new InputError(`${label} is a wildcard or a flag. Spell out the symbols that it allows.`);
  return label.normalize();
}

function checkWeight(weight: string | undefined): void {
  if (weight === undefined || isZero(weight)) return;
  throw new InputError(
    `"${weight}" stands where a weight would. An acceptor here has no weights: remove them, or make them 0.`,
  );
}

/**
 * Reads the `fields` after a transition's states. If there are two, the second repeats the label or is a weight of 0.
 */
function readSymbol(fields: readonly string[]): string {
  if (fields.length > 3) throw new InputError(`There are ${fields.length + 2} fields, and a transition has at most 5.`);
  const symbol = readLabel(fields[0]);
  const hasSingleLabel = fields.length === 1 || (fields.length === 2 && isZero(fields[1]) && !/^\d+$/.test(symbol));
  if (!hasSingleLabel && readLabel(fields[1]) !== symbol) {
    throw new InputError(
      `The label "${fields[0]}" is followed by "${fields[1]}". Transducers and weights cannot be read: give one label, or the same one twice.`,
    );
  }
  checkWeight(fields.at(2));
  return symbol;
}

/** Parses AT&T `text`, renumbers the states and removes epsilon transitions. */
export function readAtt(text: string): Acceptor {
  const stateNumbering = createIdAllocator();
  const readState = (name: string): number => {
    if (!/^\d+$/.test(name))
      throw new InputError(`"${name}" is not a state's number. Expected "from to label", or a final state alone.`);
    return stateNumbering.getId(name.replace(/^0+\B/, ''));
  };
  const finals = new Set<number>();
  const transitions: Transition[] = [];
  const lines = text.trimEnd().split(/\r\n?|\n/);
  lines.forEach((line, index) =>
    addErrorContext({ line: index + 1 }, () => {
      const fields = splitFields(line);
      if (fields.length > 2) {
        const [from, to] = fields.slice(0, 2).map(readState);
        transitions.push({ from, symbol: readSymbol(fields.slice(2)), to });
      } else if (fields.length > 0) {
        finals.add(readState(fields[0]));
        checkWeight(fields.at(1));
      }
    }),
  );
  if (finals.size === 0)
    throw new InputError('There is no final state. Give the number of each on a line of its own.', {
      line: lines.length,
    });
  const acceptor = { size: stateNumbering.getCount(), starts: [0], finals: [...finals], transitions };
  return transitions.some(({ symbol }) => symbol === EPSILON) ? removeEpsilonTransitions(acceptor, EPSILON) : acceptor;
}

function writeLabel(symbol: string): string {
  if (symbol === ' ') return SPACE_LABEL;
  if (/^$|^\s|\s$|[\t\r\n]/.test(symbol) || EPSILON_LABEL_PATTERN.test(symbol) || SPECIAL_LABEL_PATTERN.test(symbol)) {
    throw new InputError(`AT&T format has no way to write the symbol ${JSON.stringify(symbol)}.`);
  }
  return symbol;
}

/**
 * Writes each label twice, which OpenFst, foma and HFST all accept. The format allows only one start state, so an
 * acceptor with several is determinized.
 */
export function writeAtt(acceptor: Acceptor): string {
  const trimmedAcceptor = trimAcceptor(acceptor);
  if (trimmedAcceptor.size === 0) throw new InputError('The acceptor has no words, so there is nothing to write.');
  const { transitions, finals } =
    trimmedAcceptor.starts.length > 1 ? determinizeAcceptor(trimmedAcceptor) : trimmedAcceptor;
  const transitionLines = transitions.map(({ from, symbol, to }) =>
    [from, to, writeLabel(symbol), writeLabel(symbol)].join('\t'),
  );
  return `${[...transitionLines, ...finals].join('\n')}\n`;
}
