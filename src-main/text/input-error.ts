/** The source of an `InputError`. Each shell formats these fields, so `reason` never repeats them or names a flag. */
export interface ErrorLocation {
  /** The schema key of the setting that is invalid, or that resolves the error. */
  readonly setting?: string;
  readonly file?: string;
  /** One-based, like `column`. */
  readonly line?: number;
  readonly column?: number;
  /** Other enclosing items, such as a language or a constraint, outermost first. */
  readonly subjects?: readonly string[];
}

/** An `InputError` as plain data, for a worker's or an HTTP response. */
export interface InputErrorData extends ErrorLocation {
  readonly reason: string;
}

/** An error in user input. Any other error type indicates a bug. `message` has the location and reason, but no setting. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly data: InputErrorData;

  constructor(reason: string, { cause, ...location }: ErrorLocation & ErrorOptions = {}) {
    const { file, line, subjects = [] } = location;
    const prefixes = [file, line === undefined ? undefined : `Line ${line}`, ...subjects];
    super([...prefixes.filter((prefix) => prefix !== undefined), reason].join(': '), { cause });
    this.data = { ...location, reason };
  }

  static fromData({ reason, ...location }: InputErrorData): InputError {
    return new InputError(reason, location);
  }
}

/** Calls `runAction`, and adds `context` to any InputError. A string is a subject; inner fields take precedence. */
export function addErrorContext<T>(context: string | ErrorLocation, runAction: () => T): T {
  try {
    return runAction();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const location: ErrorLocation = typeof context === 'string' ? { subjects: [context] } : context;
    const subjects = [...(location.subjects ?? []), ...(error.data.subjects ?? [])];
    throw InputError.fromData({ ...location, ...error.data, subjects });
  }
}

export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Either a value, or the first line of an InputError's message. */
export interface InputResult<T> {
  readonly value?: T;
  readonly errorMessage?: string;
}

export function catchInputError<T>(runAction: () => T): InputResult<T> {
  try {
    return { value: runAction() };
  } catch (error) {
    if (error instanceof InputError) return { errorMessage: error.message.split('\n')[0] };
    throw error;
  }
}
