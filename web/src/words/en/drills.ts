export const drills = {
  title: 'Your mistakes',
  place: '{number} of {total}',
  source: 'From your own game, turned or mirrored',
  defend: 'Find a move that doesn’t lose',
  back: { one: 'It comes back tomorrow', other: 'It comes back in {count} days' },
  learned: 'Learned for good',
  next: 'Next position',
  finish: 'Finish',

  'done.title': 'Practice done',
  'done.score': '{right} of {total} right the first time.',
  'none.title': 'Nothing to practice now',
  'none.text': 'Mistakes from your games come here, to be put right.',
  later: { one: 'More tomorrow.', other: 'More in {count} days.' },
  play: 'Play Padrón, at your level',
  progress: 'Your progress',
} as const;
