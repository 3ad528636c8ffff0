/**
 * Changes `values` after an error. `violationDifference` is the production's violations minus the parse's, so it is
 * above 0 where a constraint prefers the parse. `productionSample` is the sample under which the error was made.
 */
export type UpdateRule = (
  values: Float64Array,
  violationDifference: Float64Array,
  rate: number,
  productionSample: Float64Array,
) => void;

/** Boersma & Pater (2016): each weight changes by the rate times its violation difference. */
export const applyPerceptronRule: UpdateRule = (values, violationDifference, rate) => {
  for (let index = 0; index < values.length; index++) values[index] += rate * violationDifference[index];
};

/** Boersma (1997): each constraint that prefers the parse rises by the rate, and each that prefers the production falls. */
export const applySymmetricRule: UpdateRule = (values, violationDifference, rate) => {
  for (let index = 0; index < values.length; index++) values[index] += rate * Math.sign(violationDifference[index]);
};

/**
 * Magri (2012): the d constraints that prefer the production and outrank all those that prefer the parse fall by the
 * rate. The p constraints that prefer the parse rise by the rate times d / (p + 1). If p is 0, nothing changes.
 */
export const applyMagriRule: UpdateRule = (values, violationDifference, rate, productionSample) => {
  let promotedCount = 0;
  let maxPromotedValue = -Infinity;
  for (let index = 0; index < values.length; index++) {
    if (violationDifference[index] <= 0) continue;
    promotedCount++;
    maxPromotedValue = Math.max(maxPromotedValue, productionSample[index]);
  }
  if (promotedCount === 0) return;
  let demotedCount = 0;
  for (let index = 0; index < values.length; index++) {
    if (violationDifference[index] >= 0 || productionSample[index] < maxPromotedValue) continue;
    demotedCount++;
    values[index] -= rate;
  }
  const promotion = (rate * demotedCount) / (promotedCount + 1);
  for (let index = 0; index < values.length; index++) if (violationDifference[index] > 0) values[index] += promotion;
};
