/** Wraps the real worker, and exits the thread on any batch that contains run number 3. */
import executeTask from '../../src-main/shells/worker.ts';

export default (task) =>
  task.input.some(({ runNumbers }) => runNumbers.includes(3)) ? process.exit(1) : executeTask(task);
