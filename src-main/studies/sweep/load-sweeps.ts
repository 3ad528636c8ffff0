import type { AppContext } from '../../service/app-context.ts';
import { abbreviateId, formatList } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import type { SweepView } from './model/settings.ts';
import type { Sweep } from './model/sweep.ts';
import { getSweep } from './operations.ts';

/** Returns the sweep of `view.measure`, or by default that of each measure that the runs have. */
export function loadSweeps(appContext: AppContext, id: string, view: SweepView): Sweep[] {
  const { measures, sweep } = getSweep(appContext, { ...view, id });
  if (view.measure !== undefined && !measures.includes(view.measure)) {
    const remedy = measures.length > 0 ? ` They have ${formatList(measures)}.` : '';
    throw new InputError(`The runs of experiment ${abbreviateId(id)} have no measure "${view.measure}".${remedy}`, {
      setting: 'measure',
    });
  }
  const otherMeasures = view.measure === undefined ? measures.slice(1) : [];
  const otherSweeps = otherMeasures.map((measure) => getSweep(appContext, { ...view, id, measure }).sweep);
  return [sweep, ...otherSweeps].filter((candidate) => candidate !== null);
}
