import { z } from 'zod';
import { defineOperation } from '../operation.ts';

export const getArchivePath = defineOperation(z.strictObject({}), ({ archivePath }) => archivePath);
