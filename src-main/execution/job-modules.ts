/** The functions that run in worker threads, and the messages that call them. */
import type { InputErrorData } from '../text/input-error.ts';

export const CORE_JOB_LOADERS = {
  learning: () => import('./jobs/learning.ts'),
  importing: () => import('./jobs/importing.ts'),
  exporting: () => import('./jobs/exporting.ts'),
  patterns: () => import('./jobs/patterns.ts'),
};

export type LoadedModules<Loaders> = {
  [Group in keyof Loaders]: Loaders[Group] extends () => Promise<infer Module> ? Module : never;
};

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- studies/index.ts augments this interface.
export interface JobModules extends LoadedModules<typeof CORE_JOB_LOADERS> {}

export interface WorkerTask {
  readonly group: keyof JobModules;
  readonly jobName: string;
  readonly input: unknown;
}

/** Structured cloning drops an error's class, so an `InputError` is returned as data. */
export type WorkerResponse = { readonly value: unknown } | { readonly inputError: InputErrorData };
