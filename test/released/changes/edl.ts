export default [
  {
    command: /^learn .*--learner edl/,
    path: /\/settings\/rate$/,
    reason: "EDL's default on-line rate is Jarosz's 0.1, and was 0.25.",
  },
];
