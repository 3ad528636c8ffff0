export default [
  {
    command: /^statistics /,
    path: /\/(p|boundaryP)$/,
    reason: 'p is computed from the upper tail of χ², so that a small value keeps its digits.',
  },
  {
    command: /^statistics /,
    path: /\/(rSquared|predictions\/\d+\/predicted)$/,
    reason:
      'Predictions come from the output distribution that all learners share, which rounds the last digit differently.',
  },
];
