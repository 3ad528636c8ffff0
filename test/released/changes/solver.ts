export default [
  {
    command: /^constraints search /,
    path: /^\/2\/jointRescuers\/1$/,
    reason: 'Where several weightings have the least sum, the solver may pick another, and so another minimal set.',
  },
];
