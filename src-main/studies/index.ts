/** The only list of studies. Its modules load on demand, so that a worker or a command loads only what it uses. */
import type { LoadedModules } from '../execution/job-modules.ts';
import type { ReportSectionLoader } from '../service/export/report.ts';

const STUDIES = {
  classification: {
    loadOperations: () => import('./classification/operations.ts'),
    loadJobs: () => import('./classification/jobs.ts'),
  },
  coverage: { loadOperations: () => import('./coverage/operations.ts'), loadJobs: () => import('./coverage/jobs.ts') },
  factorial: {
    loadOperations: () => import('./factorial/operations.ts'),
    loadJobs: () => import('./factorial/jobs.ts'),
  },
  iterated: {
    loadOperations: () => import('./iterated/operations.ts'),
    loadJobs: () => import('./iterated/jobs.ts'),
    loadReport: () => import('./iterated/report-sections.ts'),
  },
  learnability: {
    loadOperations: () => import('./learnability/operations.ts'),
    loadJobs: () => import('./learnability/jobs.ts'),
  },
  optima: { loadOperations: () => import('./optima/operations.ts'), loadJobs: () => import('./optima/jobs.ts') },
  papers: { loadOperations: () => import('./papers/operations.ts') },
  ranking: { loadOperations: () => import('./ranking/operations.ts'), loadJobs: () => import('./ranking/jobs.ts') },
  statistics: {
    loadOperations: () => import('./statistics/operations.ts'),
    loadJobs: () => import('./statistics/jobs.ts'),
  },
  sweep: {
    loadOperations: () => import('./sweep/operations.ts'),
    loadReport: () => import('./sweep/report-sections.ts'),
  },
};

type Studies = typeof STUDIES;
type StudyJobLoaders = {
  [Name in keyof Studies as Studies[Name] extends { loadJobs: unknown } ? Name : never]: Studies[Name] extends {
    loadJobs: infer Loader;
  }
    ? Loader
    : never;
};

declare module '../execution/job-modules.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Adds the studies to the types of `runJob`.
  interface JobModules extends LoadedModules<StudyJobLoaders> {}
}

export const STUDY_JOB_LOADERS = Object.fromEntries(
  Object.entries(STUDIES).flatMap(([name, study]) => ('loadJobs' in study ? [[name, study.loadJobs]] : [])),
) as StudyJobLoaders;

/** Collects what the studies add to an experiment's exported report. */
export const loadStudySections: ReportSectionLoader = async (context, experiment, signal) => {
  const sectionLists = Object.values(STUDIES).map(async (study) =>
    'loadReport' in study ? (await study.loadReport()).loadReportSections(context, experiment, signal) : [],
  );
  return (await Promise.all(sectionLists)).flat();
};

const OPERATION_LOADERS = [
  () => import('../service/operations/index.ts'),
  async () => ({
    exportFile: (await import('../service/operations/exports.ts')).defineExportOperation(loadStudySections),
  }),
  ...Object.values(STUDIES).map(({ loadOperations }) => loadOperations),
];

type UnionToIntersection<Union> = (Union extends unknown ? (member: Union) => void : never) extends (
  member: infer Intersection,
) => void
  ? Intersection
  : never;

/** The core operations and those of all studies, by name. The handler serves each at /api/NAME. */
export type Operations = UnionToIntersection<Awaited<ReturnType<(typeof OPERATION_LOADERS)[number]>>>;

export const loadOperations = async (): Promise<Operations> =>
  Object.assign({}, ...(await Promise.all(OPERATION_LOADERS.map((loadModule) => loadModule())))) as Operations;
