import type { Run } from '../../src-main/archive/runs.ts';
import { formatLanguageReference } from '../../src-main/languages/version-reference.ts';
import { formatHref } from '../routes.ts';

/** Returns the URL of the version of the language that the run used. */
export const getLanguageHref = ({ condition }: Run): string =>
  formatHref({ screen: 'languages', name: formatLanguageReference(condition) });
