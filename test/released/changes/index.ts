/**
 * The recorded values that were changed on purpose, each with an entry in CHANGELOG.md. Every other file in this directory
 * default-exports a list of `{ command, path, reason }`: regular expressions for the recorded command and for a field's
 * path, such as `/0/loss`. Those fields must still be present. An entry may instead have the `upgradeFlags`
 * that the changelog tells users to add to the command.
 */
const changes = Object.values(import.meta.glob(['./*.ts', '!./index.ts'], { eager: true, import: 'default' })).flat();

export const isIntendedChange = (command, mismatch) =>
  !mismatch.endsWith('got undefined') &&
  changes.some((change) => change.command.test(command) && change.path?.test(mismatch.split(': expected')[0]));

export const upgradeCommand = (command) =>
  [command, ...changes.flatMap((change) => (change.command.test(command) ? (change.upgradeFlags ?? []) : []))].join(
    ' ',
  );
