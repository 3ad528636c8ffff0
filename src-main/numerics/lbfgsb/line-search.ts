/** The objective's value and directional derivative at step length `step` along the search direction. */
export interface LineSearchPoint {
  readonly step: number;
  readonly value: number;
  readonly slope: number;
}

// The tolerances of L-BFGS-B 3.0 (ftol, gtol and xtol), and SciPy's maximum number of trial steps.
const SUFFICIENT_DECREASE_TOLERANCE = 1e-3;
const CURVATURE_TOLERANCE = 0.9;
const MIN_RELATIVE_INTERVAL_WIDTH = 0.1;
const MAX_TRIAL_COUNT = 20;

/**
 * Moré & Thuente's (1994) line search for a step that satisfies the strong Wolfe conditions. The result is always the
 * last point passed to `evaluateStep`. Returns undefined if no acceptable step is found.
 */
export function searchLine(
  evaluateStep: (step: number) => LineSearchPoint,
  origin: LineSearchPoint,
  initialStep: number,
  maxStep: number,
): LineSearchPoint | undefined {
  const sufficientDecreaseSlope = SUFFICIENT_DECREASE_TOLERANCE * origin.slope;
  let bestPoint = origin;
  let otherEndpoint = origin;
  let isBracketed = false;
  let isSecondStage = false;
  let intervalWidth = maxStep;
  let previousIntervalWidth = 2 * maxStep;
  let intervalMin = 0;
  let intervalMax = 5 * initialStep;
  let step = initialStep;
  const isIntervalExhausted = (): boolean =>
    isBracketed &&
    (step <= intervalMin ||
      step >= intervalMax ||
      intervalMax - intervalMin <= MIN_RELATIVE_INTERVAL_WIDTH * intervalMax);

  for (let trialIndex = 0; trialIndex < MAX_TRIAL_COUNT; trialIndex++) {
    const trial = evaluateStep(step);
    const hasSufficientDecrease = trial.value <= origin.value + step * sufficientDecreaseSlope;
    if (hasSufficientDecrease && Math.abs(trial.slope) <= -CURVATURE_TOLERANCE * origin.slope) return trial;
    if (isIntervalExhausted() || (step === maxStep && hasSufficientDecrease && trial.slope <= sufficientDecreaseSlope))
      return trial;
    isSecondStage ||= hasSufficientDecrease && trial.slope >= 0;

    // In the first stage, a lower value without sufficient decrease is evaluated with the auxiliary function ψ.
    const slopeOffset =
      !isSecondStage && !hasSufficientDecrease && trial.value <= bestPoint.value ? sufficientDecreaseSlope : 0;
    const [auxiliaryBest, auxiliaryOther, auxiliaryTrial] = [bestPoint, otherEndpoint, trial].map((point) =>
      computeAuxiliaryPoint(point, slopeOffset),
    );
    step = selectTrialStep(auxiliaryBest, auxiliaryOther, auxiliaryTrial, isBracketed, intervalMin, intervalMax);
    if (auxiliaryTrial.value > auxiliaryBest.value) {
      otherEndpoint = trial;
      isBracketed = true;
    } else {
      if (auxiliaryTrial.slope * auxiliaryBest.slope < 0) [otherEndpoint, isBracketed] = [bestPoint, true];
      bestPoint = trial;
    }

    if (isBracketed) {
      const signedWidth = otherEndpoint.step - bestPoint.step;
      if (Math.abs(signedWidth) >= 0.66 * previousIntervalWidth) step = bestPoint.step + signedWidth / 2;
      [previousIntervalWidth, intervalWidth] = [intervalWidth, Math.abs(signedWidth)];
      [intervalMin, intervalMax] =
        signedWidth > 0 ? [bestPoint.step, otherEndpoint.step] : [otherEndpoint.step, bestPoint.step];
    } else {
      [intervalMin, intervalMax] = [step + 1.1 * (step - bestPoint.step), step + 4 * (step - bestPoint.step)];
    }
    step = Math.min(Math.max(step, 0), maxStep);
    if (isIntervalExhausted()) step = bestPoint.step;
  }
  return undefined;
}

const computeAuxiliaryPoint = ({ step, value, slope }: LineSearchPoint, slopeOffset: number): LineSearchPoint => ({
  step,
  value: value - step * slopeOffset,
  slope: slope - slopeOffset,
});

/** Selects the next trial step by the four cases of Moré & Thuente's §4. */
function selectTrialStep(
  bestPoint: LineSearchPoint,
  otherEndpoint: LineSearchPoint,
  trial: LineSearchPoint,
  isBracketed: boolean,
  intervalMin: number,
  intervalMax: number,
): number {
  const offsetToBest = bestPoint.step - trial.step;
  const boundaryStep = offsetToBest < 0 ? intervalMax : intervalMin;
  const secantStep = trial.step + (trial.slope / (trial.slope - bestPoint.slope)) * offsetToBest;
  const getDistanceToTrial = (step: number): number => Math.abs(step - trial.step);

  if (trial.value > bestPoint.value) {
    const cubicStep = bestPoint.step - computeCubicMinimizer(bestPoint, trial) * offsetToBest;
    const quadraticStep =
      bestPoint.step -
      (bestPoint.slope / ((trial.value - bestPoint.value) / offsetToBest + bestPoint.slope) / 2) * offsetToBest;
    return Math.abs(cubicStep - bestPoint.step) < Math.abs(quadraticStep - bestPoint.step)
      ? cubicStep
      : (cubicStep + quadraticStep) / 2;
  }
  if (trial.slope * bestPoint.slope < 0) {
    const cubicStep = trial.step + computeCubicMinimizer(trial, bestPoint) * offsetToBest;
    return getDistanceToTrial(cubicStep) > getDistanceToTrial(secantStep) ? cubicStep : secantStep;
  }
  if (Math.abs(trial.slope) < Math.abs(bestPoint.slope)) {
    const cubicFraction = computeCubicMinimizer(trial, bestPoint);
    const cubicStep = cubicFraction < 0 ? trial.step + cubicFraction * offsetToBest : boundaryStep;
    if (!isBracketed)
      return Math.max(
        intervalMin,
        Math.min(intervalMax, getDistanceToTrial(cubicStep) > getDistanceToTrial(secantStep) ? cubicStep : secantStep),
      );
    const nearerStep = getDistanceToTrial(cubicStep) < getDistanceToTrial(secantStep) ? cubicStep : secantStep;
    const safeguardStep = trial.step + 0.66 * (otherEndpoint.step - trial.step);
    return offsetToBest < 0 ? Math.min(safeguardStep, nearerStep) : Math.max(safeguardStep, nearerStep);
  }
  return isBracketed
    ? trial.step + computeCubicMinimizer(trial, otherEndpoint) * (otherEndpoint.step - trial.step)
    : boundaryStep;
}

/**
 * Returns the minimizer of the cubic that interpolates `a` and `b`, as a fraction of the interval from `a` to `b`, or
 * NaN if it has none.
 */
function computeCubicMinimizer(a: LineSearchPoint, b: LineSearchPoint): number {
  const theta = (3 * (a.value - b.value)) / (b.step - a.step) + a.slope + b.slope;
  const scale = Math.max(Math.abs(theta), Math.abs(a.slope), Math.abs(b.slope));
  const gamma =
    Math.sign(b.step - a.step) * scale * Math.sqrt((theta / scale) ** 2 - (a.slope / scale) * (b.slope / scale));
  return (gamma - a.slope + theta) / (2 * gamma - a.slope + b.slope);
}
