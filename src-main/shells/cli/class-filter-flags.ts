import type { Command } from 'commander';
import { parseClassFilter, type ClassFilter } from '../../analysis/subregular/class-filter.ts';
import { addErrorContext } from '../../text/input-error.ts';

export const addClassFilterFlags = (command: Command): Command =>
  command.option(
    '--class <list>',
    'List only the languages in these subregular classes, such as SL, SL=3, PT=no or SF=undecided',
    (text, conditions: readonly string[] | undefined) => [...(conditions ?? []), ...text.split(',')],
  );

export const readClassFilter = (command: Command): ClassFilter =>
  addErrorContext({ setting: 'class' }, () => parseClassFilter(command.opts<{ class?: string[] }>().class ?? []));
