import * as fc from 'fast-check';

fc.configureGlobal({ seed: 2022, numRuns: 60 });
