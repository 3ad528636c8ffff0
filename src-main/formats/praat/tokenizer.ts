/**
 * A Praat text file is a stream of quoted strings, numbers and <enums>. Labels such as `leak =` and comments after `!`
 * are ignored, so the long and the short form yield the same tokens.
 */
import { quoteCell, throwLineError } from '../table/table.ts';

const HEADER_PATTERN =
  /^\s*(?:File\s+type\s*=\s*)?"?ooTextFile[^\n"]*"?\s*(?:Object\s+class\s*=\s*)?"?([A-Za-z]+)[ \d]*"?/i;
const NUMBER_PATTERN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const MAX_HEADER_LENGTH = 1000;

/** The Hidden Structure Suite's files may lack Praat's header, and start with "5 constraints" or "62 pairs". */
const SUITE_START_PATTERN = /^\s*\d+[ \t]+(?:(constraints)|pairs)\b[^\n]*\n[^"]*"/i;

/** Returns the object class, such as "OTGrammar", or undefined if `text` is not a Praat text file. */
export function detectPraatClass(text: string): string | undefined {
  const start = text.slice(0, MAX_HEADER_LENGTH);
  const suiteMatch = SUITE_START_PATTERN.exec(start);
  if (suiteMatch) return suiteMatch[1] ? 'OTGrammar' : 'PairDistribution';
  return HEADER_PATTERN.exec(start)?.[1];
}

export class PraatTokenizer {
  readonly #text: string;
  readonly #pattern = /"|![^\n]*|[^\s"]+/g;
  #nextToken: string | number | undefined;
  #offset = 0;
  #line = 1;
  #nextNewlineIndex: number;

  constructor(text: string) {
    this.#text = text;
    this.#nextNewlineIndex = text.indexOf('\n');
    this.#pattern.lastIndex = HEADER_PATTERN.exec(text.slice(0, MAX_HEADER_LENGTH))?.[0].length ?? 0;
    this.#advanceToken();
  }

  /** The line number of the next token. */
  get line(): number {
    for (; this.#nextNewlineIndex >= 0 && this.#nextNewlineIndex < this.#offset; this.#line++) {
      this.#nextNewlineIndex = this.#text.indexOf('\n', this.#nextNewlineIndex + 1);
    }
    return this.#line;
  }

  get isAtEnd(): boolean {
    return this.#nextToken === undefined;
  }

  readString(description: string): string {
    const token = this.#nextToken;
    if (typeof token !== 'string') this.throwUnexpectedToken(`${description}, in quotes`);
    this.#advanceToken();
    return token;
  }

  /** Reads all numbers up to the next string. */
  readNumbers(): number[] {
    const numbers: number[] = [];
    while (typeof this.#nextToken === 'number') {
      numbers.push(this.#nextToken);
      this.#advanceToken();
    }
    return numbers;
  }

  /**
   * Reads the numbers up to the next string, and throws unless there are `expectedCount`. The error message uses
   * `precedingString` and `description`.
   */
  readExactNumbers(precedingString: string, expectedCount: number, description: string): number[] {
    const { line } = this;
    const numbers = this.readNumbers();
    if (numbers.length === expectedCount) return numbers.slice();
    return throwLineError(
      { line },
      `${quoteCell(precedingString)} should be followed by ${description}, but has ${numbers.length}.`,
    );
  }

  throwUnexpectedToken(description: string): never {
    const token = this.#nextToken;
    const actualDescription =
      token === undefined ? 'the file ends' : `found ${typeof token === 'string' ? quoteCell(token) : token}`;
    return this.#throwTokenError(`Expected ${description}, but ${actualDescription}.`);
  }

  #throwTokenError(reason: string): never {
    const column = this.#offset - this.#text.lastIndexOf('\n', this.#offset);
    throwLineError(this, reason, { column });
  }

  #advanceToken(): void {
    for (let match; (match = this.#pattern.exec(this.#text));) {
      const lexeme = match[0];
      if (lexeme !== '"' && !/^[-+.−]?\d/.test(lexeme)) continue;
      this.#offset = match.index;
      this.#nextToken = lexeme === '"' ? this.#readStringBody() : Number(lexeme);
      if (lexeme === '"' || (NUMBER_PATTERN.test(lexeme) && Math.abs(Number(lexeme)) <= 1e15)) return;
      this.#throwTokenError(
        `${quoteCell(lexeme)} is not a number that Praat reads. Write it like -1.5, and below 1e15.`,
      );
    }
    this.#nextToken = undefined;
    this.#pattern.lastIndex = this.#text.length;
  }

  #readStringBody(): string {
    const [text, start] = [this.#text, this.#pattern.lastIndex];
    let end = text.indexOf('"', start);
    while (end >= 0 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
    if (end < 0 || /\S/.test(text.charAt(end + 1))) {
      this.#throwTokenError('A string is not closed. Inside a string, write a quote twice: "a""b".');
    }
    this.#pattern.lastIndex = end + 1;
    return text.slice(start, end).replaceAll('""', '"').replace(/\s+/g, collapseLineBreaks).trim();
  }
}

const collapseLineBreaks = (whitespace: string): string => (whitespace.includes('\n') ? ' ' : whitespace);
