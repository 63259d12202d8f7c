/** The words for a guest’s helping hand, or the pressure on them. */
export const hands = {
  title: 'Helping hand',
  'name.pressure': 'Under pressure',
  'name.none': 'None',
  'name.start': 'Head start',
  'name.warnings': 'Warnings',
  'name.hints': 'Hints',
  'means.pressure': 'Lets the other start, and has half the time.',
  'means.none': 'Plays with no help.',
  'means.start': 'Gets to start, and has more time.',
  'means.warnings': 'Starts, has more time, and is warned when somebody can win.',
  'means.hints': 'Starts, has more time, warnings and a few hints a game.',
  nextGame: 'A change counts from the next game.',
  evenOut: 'Even things out',
  evenOutHelp: 'Losing earns help, and winning adds pressure.',
  'starts.helped': '{name} starts, with a helping hand.',
  'starts.pressed': '{name} starts: {other} is under pressure.',
} as const;
