/** What a game against a bot means for the rating. */
export const rated = {
  rating: 'Your rating',
  game: 'Rated game',
  not: 'Not rated',
  notBecause: 'Not rated: {reason}',
  'short.help': 'hints',
  'short.take_back': 'take-back',
  'short.analysis': 'analysis',
  'short.link': 'set position',
  rule: 'A game is rated if it starts from the empty board, with no warnings, hints, take-backs or analysis.',
  'pick.even': 'At your own level',
  'pick.yours': 'At your own level (your rating is {rating})',
  'leave.warning':
    'It isn’t finished. Leaving counts as a loss in your rating only if the game is already lost. Its moves are kept under Earlier games.',
  'leave.counted': 'The game you left was lost, so it counted. Your rating: {rating}',
} as const;
