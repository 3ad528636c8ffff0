// `npm test`: every check and the tests, at once, so that no core is idle. Arguments go to vitest, and skip the checks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import ensureBuilt from './support/build.ts';

const vitestArguments = process.argv.slice(2);
const CHECKS = [
  'prettier --check --log-level warn .',
  'svelte-check --tsconfig tsconfig.json --fail-on-warnings --output human',
  'eslint --max-warnings 0',
];

async function runCommand(command) {
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  return { command, hasPassed: status === 0 };
}

ensureBuilt();
const commands = [...(vitestArguments.length > 0 ? [] : CHECKS), ['vitest run', ...vitestArguments].join(' ')];
for (const { command, hasPassed } of await Promise.all(commands.map(runCommand))) {
  console.log(`${hasPassed ? 'passed' : 'FAILED'}: ${command}`);
  if (!hasPassed) process.exitCode = 1;
}
