/** `NAME@HASH` refers to one version of a language or constraint set, whatever `NAME` refers to now. */
import { abbreviateId } from '../text/format-text.ts';

export interface VersionReference {
  readonly name: string;
  /** A prefix of the hash of the archived document. */
  readonly hash: string;
}

/** A stress code can contain `@`, but never before ten hex digits. */
const VERSION_REFERENCE_PATTERN = /^(.+)@([\da-f]{10,64})$/s;

export const formatVersionReference = (name: string, hash: string): string => `${name}@${abbreviateId(hash)}`;

export function parseVersionReference(reference: string): VersionReference | undefined {
  const match = VERSION_REFERENCE_PATTERN.exec(reference);
  return match ? { name: match[1], hash: match[2] } : undefined;
}

/** Returns the reference to the version of the language that an archived condition used. */
export const formatLanguageReference = ({ language, faces }: { language: string; faces: string }): string =>
  formatVersionReference(language, faces);
