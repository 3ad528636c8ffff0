import { loadOperations } from '../../src-main/studies/index.ts';

export const operations = await loadOperations();
