/** The service for other programs: each method validates a request, and returns the records of the command's `--json`. */
import { findRuns, type Run } from '../../archive/runs.ts';
import { loadTypology } from '../../archive/typologies.ts';
import { readConstraintFile } from '../../formats/constraint-file.ts';
import { readLanguage } from '../../formats/read.ts';
import { validateInput } from '../../learners/setting-fields.ts';
import { solverLearner } from '../../learners/solver/learner.ts';
import { AppContext } from '../../service/app-context.ts';
import { runExperiment } from '../../service/operations/experiments.ts';
import { buildRunFilter, buildRunQuery, findRunRecords } from '../../service/run-query.ts';
import { serializeRun, serializeSolverRun, type RunRecord, type SolverRunRecord } from '../../service/run-record.ts';
import { formatTypologySummary } from '../../studies/factorial/format.ts';
import { buildLanguageRow } from '../../studies/factorial/model/results.ts';
import { runFactorialTypology } from '../../studies/factorial/operations.ts';
import { selectLanguages } from '../../studies/factorial/selection.ts';
import { serializeLanguage, type LanguageRecord } from '../../studies/factorial/serialize.ts';
import { getPredictions } from '../../studies/statistics/operations.ts';
import { serializePredictions, type PredictedFormRecord } from '../../studies/statistics/serialize.ts';
import { InputError } from '../../text/input-error.ts';
import { readSourceFile } from '../source-file.ts';
import * as requests from './requests.ts';

/** An open archive of runs, with its worker threads. */
export interface IctusArchive extends AsyncDisposable {
  /** Reads a language from the file at `path`, for later requests on this archive. */
  loadLanguage(path: string, options?: requests.FileOptions): Promise<requests.LoadedLanguage>;
  /** Reads a constraint set from the file at `path`, and returns the value to give as `constraints`. */
  loadConstraints(path: string, options?: Pick<requests.FileOptions, 'encoding'>): Promise<string>;
  /** Runs and archives an experiment. The records are ordered by language, learner and run. */
  learn(request: requests.LearnRequest, options?: requests.CallOptions): Promise<RunRecord[]>;
  /** Decides for each language whether any grammar yields it. */
  solve(request: requests.SolveRequest, options?: requests.CallOptions): Promise<SolverRunRecord[]>;
  /** Lists the languages that a constraint set or a language's tableaux generate. */
  factorial(request?: requests.FactorialRequest, options?: requests.CallOptions): Promise<LanguageRecord[]>;
  /** Gives the probabilities of a run's grammar on `language`, or by default on the run's own. */
  predict(request: requests.PredictRequest, options?: requests.CallOptions): Promise<PredictedFormRecord[]>;
  listRuns(request?: requests.RunListRequest): Promise<RunRecord[]>;
  /** Cancels what is running, stops the threads and closes the file. */
  close(): Promise<void>;
}

/** Copies `records` through JSON, so that they equal the command line's: no undefined field, and null for infinity. */
const normalizeRecords = <T>(records: Iterable<T>): T[] =>
  Array.from(records, (record) => JSON.parse(JSON.stringify(record)) as T);

class ArchiveSession implements IctusArchive {
  readonly #context: AppContext;
  readonly #closeController = new AbortController();
  readonly #pendingCalls = new Set<Promise<unknown>>();

  constructor(context: AppContext) {
    this.#context = context;
  }

  /** Rejects if the call is aborted or the archive is closed. An `InputError`'s message gains the name of its setting. */
  async #runCall<T>(runAction: (signal: AbortSignal) => T | Promise<T>, options?: requests.CallOptions): Promise<T> {
    const signal = AbortSignal.any([this.#closeController.signal, ...(options?.signal ? [options.signal] : [])]);
    signal.throwIfAborted();
    const pendingCall = Promise.try(runAction, signal);
    this.#pendingCalls.add(pendingCall);
    try {
      return await pendingCall;
    } catch (error) {
      if (error instanceof InputError && error.data.setting) error.message = `${error.data.setting}: ${error.message}`;
      throw error;
    } finally {
      this.#pendingCalls.delete(pendingCall);
      // A cancelled experiment resolves, with only some of its runs.
      signal.throwIfAborted();
    }
  }

  async #executeRuns(request: requests.LearnRequest, signal: AbortSignal): Promise<Run[]> {
    const { id } = await runExperiment(this.#context, request, signal);
    return findRuns(this.#context.archive, { filter: { experiment: id } })
      .toArray()
      .sort((a, b) => a.condition.position - b.condition.position || a.number - b.number);
  }

  loadLanguage(path: string, options: requests.FileOptions = {}): Promise<requests.LoadedLanguage> {
    return this.#runCall(async () => {
      const { dataFile: dataPath, ...settings } = validateInput(requests.fileOptions, options);
      const dataFile = dataPath === undefined ? undefined : readSourceFile(dataPath, 'dataFile');
      const { language, notes } = await readLanguage(readSourceFile(path), { ...settings, dataFile });
      this.#context.loadedFiles.languages.set(path, language);
      return { reference: path, description: language.description, notes: notes.map(({ text }) => text) };
    });
  }

  loadConstraints(path: string, options: Pick<requests.FileOptions, 'encoding'> = {}): Promise<string> {
    return this.#runCall(async () => {
      const settings = validateInput(requests.fileOptions.pick({ encoding: true }), options);
      this.#context.loadedFiles.constraints.set(path, await readConstraintFile(readSourceFile(path), settings));
      return path;
    });
  }

  learn(request: requests.LearnRequest, options?: requests.CallOptions): Promise<RunRecord[]> {
    return this.#runCall(
      async (signal) => normalizeRecords((await this.#executeRuns(request, signal)).map(serializeRun)),
      options,
    );
  }

  solve(request: requests.SolveRequest, options?: requests.CallOptions): Promise<SolverRunRecord[]> {
    return this.#runCall(async (signal) => {
      validateInput(requests.solveRequest, request);
      const learners = [{ name: solverLearner.name, settings: solverLearner.settings.strip().parse(request) }];
      const runs = await this.#executeRuns(requests.learnRequest.strip().parse({ ...request, learners }), signal);
      return normalizeRecords(runs.map(serializeSolverRun));
    }, options);
  }

  factorial(request: requests.FactorialRequest = {}, options?: requests.CallOptions): Promise<LanguageRecord[]> {
    return this.#runCall(async (signal) => {
      const { filter, ...typologyRequest } = validateInput(requests.factorialRequest, request);
      const details = await runFactorialTypology(this.#context, typologyRequest, signal);
      if (details.status !== 'done') throw new InputError(formatTypologySummary(details));
      const stored = loadTypology(this.#context.archive, details.id);
      const inputs = stored.typology.inputs.map(({ input }) => input);
      return normalizeRecords(
        selectLanguages(this.#context.archive, stored, filter)
          .values()
          .map((index) => serializeLanguage(inputs, details.isSample, buildLanguageRow(stored, index))),
      );
    }, options);
  }

  predict(request: requests.PredictRequest, options?: requests.CallOptions): Promise<PredictedFormRecord[]> {
    return this.#runCall(async (signal) => {
      const report = await getPredictions(this.#context, validateInput(requests.predictRequest, request), signal);
      for (const warning of report.warnings) process.emitWarning(warning, 'IctusWarning');
      return normalizeRecords(serializePredictions(report));
    }, options);
  }

  listRuns(request: requests.RunListRequest = {}): Promise<RunRecord[]> {
    return this.#runCall(() => {
      const { archive } = this.#context;
      const { sort, descending, limit, ...filter } = validateInput(requests.runListRequest, request);
      const query = buildRunQuery(archive, buildRunFilter(filter), { sort, descending, limit });
      return normalizeRecords(findRunRecords(archive, query));
    });
  }

  async close(): Promise<void> {
    this.#closeController.abort(new Error('The archive is closed.'));
    await Promise.allSettled(this.#pendingCalls);
    await this.#context.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

/** Opens the archive at `path`, or by default the window's. The file is created when the first run is saved. */
export const openArchive = (path?: string, options: requests.ArchiveOptions = {}): IctusArchive =>
  new ArchiveSession(new AppContext(path, validateInput(requests.archiveOptions, options).threads));
