/** Loads constraint sets from file paths in command-line arguments. */
import { existsSync, statSync } from 'node:fs';
import { findConstraintSetHash } from '../../archive/versions.ts';
import type { ConstraintSet } from '../../grammar/constraints/constraint-set.ts';
import { isBuiltInSet } from '../../grammar/constraints/validate-set.ts';
import { parseVersionReference } from '../../languages/version-reference.ts';
import { InputError } from '../../text/input-error.ts';
import { resolveConstraintSet } from '../../service/references.ts';
import { isSavedConstraintSet } from '../../service/saved-constraints.ts';
import { listFlagValues } from './repeated-flags.ts';
import { readSourceFile } from '../source-file.ts';
import type { CommandContext } from './command-context.ts';

/**
 * If `reference` is a file path, reads the file into `appContext.loadedFiles`. For `PATH@HASH`, the file is read only if
 * the archive lacks that version.
 */
async function loadConstraintReference({ appContext, command }: CommandContext, reference: string): Promise<void> {
  if (isBuiltInSet(reference)) return;
  const version = parseVersionReference(reference);
  if (version && findConstraintSetHash(appContext.archive, version.hash) !== undefined) return;
  const path = version?.name ?? reference;
  if (!existsSync(path) || statSync(path).isDirectory()) {
    if (!version && /[\\/.]/.test(path) && !isSavedConstraintSet(appContext, path))
      throw new InputError(`There is no file "${path}".`);
    return;
  }
  const { readConstraintFile } = await import('../../formats/constraint-file.ts');
  const { encoding } = command.opts<{ encoding?: string }>();
  appContext.loadedFiles.constraints.set(path, await readConstraintFile(readSourceFile(path), { encoding }));
}

/** Reads the files among the values of `--constraints`. */
export async function loadConstraintFile(commandContext: CommandContext): Promise<void> {
  for (const reference of listFlagValues(commandContext.command, 'constraints'))
    await loadConstraintReference(commandContext, reference);
}

/** Resolves `reference`, which may be a file path, to a constraint set. */
export async function resolveConstraintArgument(
  commandContext: CommandContext,
  reference: string,
): Promise<ConstraintSet> {
  await loadConstraintReference(commandContext, reference);
  return resolveConstraintSet(commandContext.appContext, reference);
}
