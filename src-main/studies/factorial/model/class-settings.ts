import { z } from 'zod';

/** A language takes about 0.02 s, nearly all of it to infer its grammar's acceptor. */
export const DEFAULT_CLASS_LIMIT = 5000;

export const classificationSettings = z.strictObject({
  classLimit: z
    .int()
    .min(1)
    .max(50_000)
    .default(DEFAULT_CLASS_LIMIT)
    .describe('The most languages to classify; a larger typology is sampled'),
});
