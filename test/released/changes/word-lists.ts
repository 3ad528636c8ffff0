export default [
  {
    command: /^import (latin-words\.tsv|words\.txt) /,
    path: /^\/\d+\/notes$/,
    reason: 'A further note names the transcription system.',
  },
  {
    command: /^import words\.txt /,
    upgradeFlags: '--accept-left-out',
    reason: 'A list of which more than a tenth is left out is refused without this flag.',
  },
];
