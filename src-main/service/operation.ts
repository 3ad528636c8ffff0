import type { z } from 'zod';
import { validateInput } from '../learners/setting-fields.ts';
import type { AppContext } from './app-context.ts';

/**
 * A service function that any shell can call. Its input and output are JSON. `signal` aborts when the caller cancels.
 */
export type Operation<Input = never, Output = unknown> = (
  context: AppContext,
  input: Input,
  signal?: AbortSignal,
) => Output;

/** Creates an operation that validates its input against `schema` before calling `handleInput`. */
export const defineOperation =
  <Schema extends z.ZodType, Output>(
    schema: Schema,
    handleInput: Operation<z.output<Schema>, Output>,
  ): Operation<z.input<Schema>, Output> =>
  (context, input, signal) =>
    handleInput(context, validateInput(schema, input), signal);
