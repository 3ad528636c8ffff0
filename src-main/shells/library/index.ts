/** The entry point of `import('ictus')`. See docs/scripting.md. */
export { openArchive, type IctusArchive } from './ictus-archive.ts';
export type * from './requests.ts';
export { VERSION } from '../../execution/version.ts';
export type { RunRecord, SolverRunRecord } from '../../service/run-record.ts';
export type { LanguageRecord } from '../../studies/factorial/serialize.ts';
export type { PredictedFormRecord } from '../../studies/statistics/serialize.ts';
export { InputError } from '../../text/input-error.ts';
