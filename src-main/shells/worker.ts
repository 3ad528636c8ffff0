/** The worker thread entry point. Each job module is imported on first use. */
import { enableCompileCache } from 'node:module';
import { CORE_JOB_LOADERS, type WorkerResponse, type WorkerTask } from '../execution/job-modules.ts';
import { STUDY_JOB_LOADERS } from '../studies/index.ts';
import { InputError } from '../text/input-error.ts';

const JOB_MODULE_LOADERS = { ...CORE_JOB_LOADERS, ...STUDY_JOB_LOADERS };

enableCompileCache();
// Preload the learning jobs: most threads are started for them, while their experiment is still being planned.
void JOB_MODULE_LOADERS.learning();

export default async function executeTask({ group, jobName, input }: WorkerTask): Promise<WorkerResponse> {
  const jobs = (await JOB_MODULE_LOADERS[group]()) as Record<string, (input: unknown) => unknown>;
  try {
    return { value: await jobs[jobName](input) };
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.data };
    throw error;
  }
}
