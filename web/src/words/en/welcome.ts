export const welcome = {
  'welcome.title': 'Grab your phone and join in!',
  'welcome.coming': 'Coming up: {format}',
  'welcome.seat': 'You?',

  'lesson.drop': 'Drop four pieces each',
  'lesson.dropHelp': 'Take turns, on empty squares.',
  'lesson.slide': 'Then slide, one step',
  'lesson.slideHelp': 'Any way, to an empty square. Nothing is captured.',
  'lesson.line': 'Four in a line wins',
  'lesson.lineHelp': 'Across, down or diagonally.',
  'lesson.small': 'So does a small square',
  'lesson.smallHelp': 'Four pieces, side by side.',
  'lesson.big': 'And a big square too!',
  'lesson.bigHelp': 'Only its four corners count, so it’s easy to miss.',
  'lesson.classic': 'At this party, bigger squares don’t win.',
  'lesson.tilted': 'Even a tilted one',
  'lesson.tiltedHelp': 'That’s a house rule at this party.',
} as const;
