/** The core operations. studies/index.ts adds `exportFile` and those of the studies. */
export * from './archive.ts';
export * from './constraints.ts';
export * from './experiments.ts';
export * from './importing.ts';
export * from './languages.ts';
export * from './patterns.ts';
export * from './related-runs.ts';
export * from './runs.ts';
export * from './success-search.ts';
export * from './diagnosis.ts';
