import { InputError } from './input-error.ts';

/** A syntax error in one line of notation. The message ends with a caret under the character at `offset`. */
export class NotationError extends InputError {
  readonly reason: string;
  readonly offset: number;

  constructor(reason: string, source: string, offset: number) {
    const column = offset + 1;
    super(`${reason} at character ${column}:\n  ${source}\n  ${' '.repeat(offset)}^`, { column });
    this.reason = reason;
    this.offset = offset;
  }
}

/** Scans one line of notation from left to right, skipping whitespace between tokens. */
export class Scanner {
  readonly source: string;
  /** The index in `source` of the next token. */
  offset = 0;

  constructor(source: string) {
    this.source = source;
    this.#advanceOffset(0);
  }

  get isAtEnd(): boolean {
    return this.offset === this.source.length;
  }

  /** Consumes `token` if it occurs at `offset`, and returns whether it did. */
  consumeToken(token: string): boolean {
    const isMatch = this.source.startsWith(token, this.offset);
    if (isMatch) this.#advanceOffset(token.length);
    return isMatch;
  }

  /** Consumes and returns a match of `pattern` at `offset`, or returns null. `pattern` must be sticky (`/y`). */
  consumePattern(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.source);
    if (match) this.#advanceOffset(match[0].length);
    return match;
  }

  expectToken(token: string): void {
    if (!this.consumeToken(token)) this.throwError(`Expected "${token}"`);
  }

  throwError(reason: string, offset = this.offset): never {
    throw new NotationError(reason, this.source, offset);
  }

  #advanceOffset(length: number): void {
    this.offset += length;
    while (/\s/.test(this.source.charAt(this.offset))) this.offset++;
  }
}
