/** The renderer's client for the service's operations. */
import { InputError, type InputErrorData } from '../src-main/text/input-error.ts';
import type { Operations } from '../src-main/studies/index.ts';

export type OperationInput<Name extends keyof Operations> = Parameters<Operations[Name]>[1];
export type OperationOutput<Name extends keyof Operations> = Awaited<ReturnType<Operations[Name]>>;

/** The bearer token from the URL that `ictus serve` prints. It is null under Electron, which needs none. */
const secret = new URLSearchParams(location.search).get('secret');

/**
 * Calls the operation `name`. Throws an InputError if `input` is rejected. Aborting `signal` also cancels the
 * operation.
 */
export async function callOperation<Name extends keyof Operations>(
  name: Name,
  input: OperationInput<Name>,
  signal?: AbortSignal,
): Promise<OperationOutput<Name>> {
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(secret !== null && { Authorization: `Bearer ${secret}` }) },
    body: JSON.stringify(input),
    signal,
  }).catch((error: unknown) => {
    throw signal?.aborted
      ? error
      : new Error('Ictus does not answer. Is "ictus serve" still running?', { cause: error });
  });
  if (!response.ok) throw new Error(await response.text());
  const { value, inputError } = (await response.json()) as {
    value: OperationOutput<Name>;
    inputError?: InputErrorData;
  };
  if (inputError !== undefined) throw InputError.fromData(inputError);
  return value;
}
