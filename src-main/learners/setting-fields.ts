/**
 * Parsing, formatting and validation of settings for the command line and the renderer, all derived from the schema.
 */
import { z } from 'zod';
import { InputError } from '../text/input-error.ts';
import { formatList } from '../text/format-text.ts';

export type SettingValues = Readonly<Record<string, unknown>>;

export interface SettingField {
  /** `negativeWeights` */
  readonly key: string;
  /** `--negative-weights` */
  readonly flag: string;
  readonly description: string;
  /**
   * `values` is a number, a keyword or `NAME=NUMBER,…`. Every kind except `switch` is entered as text, which
   * `parseSetting` parses.
   */
  readonly kind: 'switch' | 'choice' | 'number' | 'text' | 'list' | 'values';
  readonly choices?: readonly string[];
  readonly default?: unknown;
}

/** Formats a schema key as words: `negativeWeights` becomes "negative weights". */
export const formatSettingName = (key: string): string =>
  key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const formatFlagName = (key: string): string => `--${formatSettingName(key).replaceAll(' ', '-')}`;

function getFieldKind(type: z.core.$ZodType): Pick<SettingField, 'kind' | 'choices'> {
  if (type instanceof z.ZodDefault || type instanceof z.ZodOptional) return getFieldKind(type.unwrap());
  if (type instanceof z.ZodEnum) return { kind: 'choice', choices: type.options.map(String) };
  if (type instanceof z.ZodArray) return { kind: 'list' };
  if (type instanceof z.ZodBoolean) return { kind: 'switch' };
  return { kind: type instanceof z.ZodNumber ? 'number' : type instanceof z.ZodString ? 'text' : 'values' };
}

export const listSettingFields = (schema: z.ZodObject): SettingField[] =>
  Object.entries<z.ZodType>(schema.shape).map(([key, type]) => ({
    key,
    flag: formatFlagName(key),
    description:
      type.description ?? (type instanceof z.ZodDefault ? (type.unwrap() as z.ZodType).description : '') ?? '',
    default: type instanceof z.ZodDefault ? type.def.defaultValue : undefined,
    ...getFieldKind(type),
  }));

const NUMBER_PATTERN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED_INTEGER_PATTERN = /^[1-9]\d{0,2}(_\d{3})+$|^[1-9]\d{0,2}(,\d{3}){2,}$/;
/** A comma that is not inside parentheses. */
const LIST_SEPARATOR_PATTERN = /(?<!\([^()]*),|,(?![^()]*\))/;
/** `NAME=VALUE`. A name may contain commas and equals signs, but a value may not. */
const PAIR_PATTERN = /(.+?)=([^,=()]*)(?:,|$)/gy;

function parseNumber(text: string): number | string {
  const trimmedText = text.trim();
  if (GROUPED_INTEGER_PATTERN.test(trimmedText)) return Number(trimmedText.replace(/\D/g, ''));
  return NUMBER_PATTERN.test(trimmedText) ? Number(trimmedText) : trimmedText;
}

/**
 * Parses `text` as a value of the field's `kind`. Invalid text is returned as a string, for `validateInput` to reject.
 */
export function parseSetting({ kind }: Pick<SettingField, 'kind'>, text: string): unknown {
  if (kind === 'text') return text;
  if (kind === 'list') return text.split(LIST_SEPARATOR_PATTERN).map((item) => item.trim());
  if (kind === 'choice') return text.trim().toLowerCase();
  if (kind === 'number' || !text.includes('=')) return parseNumber(text.toLowerCase());
  const pairs = [...text.matchAll(PAIR_PATTERN)];
  if (pairs.map(([pair]) => pair).join('') !== text) return text;
  return Object.fromEntries(pairs.map(([, name, value]) => [name.trim(), parseNumber(value)]));
}

/** Formats `value` as text that `parseSetting` parses back to it. */
export function formatSetting(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return value.join(',');
  return Object.entries(value)
    .map(([name, entryValue]) => `${name}=${String(entryValue)}`)
    .join(',');
}

const NUMBER_NAMES: Readonly<Record<string, string>> = { number: 'a number', int: 'a whole number' };

function formatZodIssue(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `Expected ${NUMBER_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `Expected ${formatList(issue.values.map(String), Infinity, 'or')}`;
    case 'too_small':
      return `Expected ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return `Expected ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
    default:
      return issue.message;
  }
}

/** Formats the clause that names the invalid value of `issue`, or returns '' if it has no printable value. */
function formatReceivedValue({ input, path }: z.core.$ZodIssue): string {
  if (input === undefined || Array.isArray(input) || path.length === 0) return '';
  const [key, ...entryKeys] = path.map(String);
  const name = formatSettingName(key) + entryKeys.map((entryKey) => `[${entryKey}]`).join('');
  return `, but ${name} is "${formatSetting(input)}"`;
}

/** Returns `input` with the defaults of `schema` applied, or throws an InputError for the first invalid `setting`. */
export function validateInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.code === 'unrecognized_keys') throw new InputError(`There is no setting "${issue.keys[0]}".`);
  throw new InputError(`${formatZodIssue(issue)}${formatReceivedValue(issue)}.`, {
    setting: issue.path.at(0)?.toString(),
  });
}

/** Returns the command-line arguments for `settings`, omitting default values. */
export const formatSettingArguments = (schema: z.ZodObject, settings: SettingValues): string[] =>
  listSettingFields(schema).flatMap(({ key, flag, kind, default: defaultValue }) => {
    const value = settings[key];
    const isEmpty = value === undefined || (typeof value === 'object' && formatSetting(value) === '');
    if (isEmpty || formatSetting(value) === formatSetting(defaultValue ?? (kind === 'switch' ? false : undefined)))
      return [];
    if (kind === 'switch') return [value === true ? flag : flag.replace('--', '--no-')];
    return [flag, formatSetting(value)];
  });
