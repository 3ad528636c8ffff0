export default [
  {
    command: /^experiments$/,
    path: /^\/13\/(saved|status)$/,
    reason: 'A run in the Trash is not counted as saved, and its experiment is not done.',
  },
  {
    command: /--format results-csv$/,
    path: /^\/2[234]\/wrongCount$/,
    reason: 'An archived automaton has its count of wrong words, where the cell was empty.',
  },
];
