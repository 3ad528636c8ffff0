import { compileCode, type CompiledCode } from './compile.ts';
import { describeCode } from './describe.ts';
import { parseCode } from './parse.ts';

export const CODE_PREFIX = 'code:';

/** The editor's initial code: the Latin stress rule. */
export const DEFAULT_STRESS_CODE = '23/3R';

export const formatCodeReference = (code: string): string => CODE_PREFIX + code;

/** Returns the stress code in `name`, or undefined if `name` does not start with `code:`. */
export const parseCodeReference = (name: string): string | undefined =>
  name.startsWith(CODE_PREFIX) ? name.slice(CODE_PREFIX.length) : undefined;

/** Parses the stress code `text`, and returns its acceptor and its English description. */
export function buildCodeLanguageData(text: string): CompiledCode & { readonly description: string } {
  const code = parseCode(text);
  return { ...compileCode(code), description: describeCode(code) };
}
