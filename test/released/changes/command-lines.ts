export default [
  {
    command: /^show 7e9b626bdcfb0859$/,
    path: /^\/0\/commandLine$/,
    reason: 'A learnability study has a command line, where it had null.',
  },
];
