/** The sheets of the home screen and of the two-player game, which are not in the first load. */
export const sheets = {
  'home.onePhoneHelp': 'Type the names, and pass it around.',
  'home.host': 'Party on many phones',
  'home.hostHelp': 'Guests scan a code. A TV can show the games.',
  'home.basics': 'New here?',
  'home.learn': 'Learn in 2 minutes',
  'home.better': 'Get better',
  'home.guide': 'Strategy',
  'home.analysis': 'Analysis',
  'home.own': 'Your games',

  'names.label': 'Name for {piece}',
  'names.reset': 'Reset the score',
  'names.done': 'Done',

  'reset.title': 'Reset the score?',
  'reset.text': 'It stands at {score}, and can’t be brought back.',

  'earlier.none': 'Your games are kept here.',
  'earlier.players': '{x} and {o} · {day}',
} as const;
