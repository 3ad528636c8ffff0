import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeTrajectory, TrajectoryRecorder } from '../../src-main/learners/trajectory.ts';

it('a trajectory keeps evenly spaced points of each run, with its first and last', async () => {
  const recorder = new TrajectoryRecorder(2);
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 600 }), (length) => {
      for (let time = 0; time < length; time++) recorder.recordPoint(time, -time - 1, [time, 2 * time]);
      const points = decodeTrajectory(recorder.flushRows(), 2);
      const stride = points[1].time;
      const expectedTimes = [...Array(length).keys()].filter((time) => time % stride === 0 || time === length - 1);
      expect(points).toEqual(expectedTimes.map((time) => ({ time, loss: -time - 1, values: [time, 2 * time] })));
      expect(points.length).toBeGreaterThanOrEqual(Math.min(length, 16));
      expect(points.length).toBeLessThanOrEqual(32);
    }),
  );
});
