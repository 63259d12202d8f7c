/** A game against a bot. The bots’ names are apart, since the first load has them. */
export const sparring = {
  title: 'Play a bot',

  'mild.help': 'Busy with its own shape, it misses most of yours.',
  'medium.help': 'Blocks every line, but overlooks big squares.',
  'hot.help': 'Sets traps, but can miss a big square or a double threat.',
  'habanero.help': 'Sees every shape. Only a deep plan gets past it.',
  'wasabi.help': 'Overlooks nothing. One slip, and it never lets go.',
  'padron.help': 'An even match: it follows your rating from game to game.',

  'pick.open': 'Bots',
  'pick.title': 'Choose a bot',
  'pick.level': 'How hot do you like it?',
  'pick.beaten': 'Beaten',
  'pick.losses': { one: '{count} loss', other: '{count} losses' },
  'pick.youStart': 'You start',
  'pick.play': 'Play {name}',
  'pick.restart': 'Start a new game with {name}',

  'turn.yours': 'Your turn',
  'turn.thinking': '{name} is thinking…',
  'turn.placesYours': 'It chooses where your piece drops.',
  'turn.long': 'Getting nowhere? Offer a draw.',

  'draw.refused': 'No draw. Your turn',
  'draw.too_soon': '{name} says it’s too early for a draw.',
  'draw.play_on': '{name} likes its chances, and plays on.',

  'end.next': 'Turn up the heat: {name}',
  'end.even': 'An even match: {name}',
  'end.rematch': 'Rematch',
  'end.youStart': 'Play again, you start',
  'end.retry': 'Try that position again',
} as const;
