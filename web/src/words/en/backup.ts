export const backup = {
  title: 'Backup',
  kept: 'Safe in this browser',
  'kept.text': 'It has promised to keep your progress. A backup is for a new phone, or a lost one.',
  atRisk: 'This browser may forget you',
  'atRisk.text': 'It may clear your progress to make room. Safari does after a week away.',
  ask: 'Ask it to keep everything',
  'ask.refused': 'It said no for now, so save a backup.',
  here: 'On this device',
  'here.text':
    'A backup has these, with your ratings, scores and settings. It has no keys to rooms.',
  games: {
    one: 'game',
    other: 'games',
  },
  days: {
    one: 'day of puzzles',
    other: 'days of puzzles',
  },
  drills: {
    one: 'position to practice',
    other: 'positions to practice',
  },
  cards: {
    one: 'party card',
    other: 'party cards',
  },
  save: 'Save a backup',
  saved: 'Your backup is ready',
  'saved.text': 'Keep {name} somewhere safe, or send it to your other device.',
  add: 'Add from a backup',
  adding: 'Checking the file…',
  'add.text': 'A backup joins what is here, and replaces no game under way.',
  added: 'Added',
  'added.games': {
    one: '{count} game',
    other: '{count} games',
  },
  'added.days': {
    one: '{count} day of puzzles',
    other: '{count} days of puzzles',
  },
  'added.drills': {
    one: '{count} position to practice',
    other: '{count} positions to practice',
  },
  'added.cards': {
    one: '{count} party card',
    other: '{count} party cards',
  },
  'added.rest': 'Any scores and settings that this device lacked',
  'party.added': 'The party on one phone',
  'party.leftOut': 'The backup’s party was left out, as this device has its own.',
  same: 'Nothing new',
  'same.text': 'That backup has nothing to add to this device.',
  refused: 'Nothing was changed',
  'refused.foreign':
    'That file is not a Tostadas backup. Look for one whose name begins with “tostadas” and ends in “.json”.',
  'refused.damaged': 'That backup is damaged or cut short. Save a new one, and send it as a file.',
  'refused.newer':
    'That backup is from a newer Tostadas. Try again once this one has been updated.',
  'refused.tooLarge': 'That file is over {size} MB, so it is not a Tostadas backup.',
  'refused.unreadable': 'That file could not be opened. Copy it to this device, and try again.',
  'refused.full': 'This browser’s storage is full or switched off.',
  'refused.behind': 'A newer Tostadas has used this browser. Reload the page, and try again.',
} as const;
