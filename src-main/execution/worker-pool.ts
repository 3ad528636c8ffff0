import { extname, join } from 'node:path';
import { Piscina } from 'piscina';
import { InputError } from '../text/input-error.ts';
import type { JobModules, WorkerResponse, WorkerTask } from './job-modules.ts';

type JobInput<Job> = Job extends (input: infer Input) => unknown ? Input : never;
type JobOutput<Job> = Job extends (input: never) => infer Output ? Awaited<Output> : never;

const WORKER_ENTRY = extname(import.meta.filename) === '.ts' ? '../shells/worker.ts' : 'worker.js';

/** Threads cannot load from inside Electron's asar. */
const WORKER_PATH = join(import.meta.dirname, WORKER_ENTRY).replace(/\bapp\.asar(?=[\\/])/, 'app.asar.unpacked');

const IDLE_TIMEOUT_MS = 120_000;

/** Worker threads that execute the functions of `JobModules`. Threads start on demand. */
export class WorkerPool {
  readonly threadCount: number;
  #piscina?: Piscina<WorkerTask, WorkerResponse>;

  constructor(threadCount: number) {
    this.threadCount = threadCount;
  }

  /** Starts the first thread immediately, so that it loads its modules while the caller prepares the jobs. */
  startWorkers(): Piscina<WorkerTask, WorkerResponse> {
    this.#piscina ??= new Piscina<WorkerTask, WorkerResponse>({
      filename: WORKER_PATH,
      minThreads: 1,
      maxThreads: this.threadCount,
      idleTimeout: IDLE_TIMEOUT_MS,
      recordTiming: false,
      // Without a limit, each thread's young generation grows to over 100 MB, with no gain in speed.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    })
      // A thread that fails between jobs loses no work and is replaced. Without a listener, this event would terminate
      // the process.
      .on('error', (error) => console.error(error));
    return this.#piscina;
  }

  /** Aborting `signal` terminates the job's thread immediately. */
  async runJob<Group extends keyof JobModules, Name extends keyof JobModules[Group] & string>(
    group: Group,
    jobName: Name,
    input: JobInput<JobModules[Group][Name]>,
    signal?: AbortSignal,
  ): Promise<JobOutput<JobModules[Group][Name]>> {
    const response = await this.startWorkers().run({ group, jobName, input }, { signal });
    if ('inputError' in response) throw InputError.fromData(response.inputError);
    return response.value as JobOutput<JobModules[Group][Name]>;
  }

  async close(): Promise<void> {
    await this.#piscina?.destroy();
    this.#piscina = undefined;
  }
}
