export const learn = {
  title: 'Learn in 2 minutes',
  progress: 'Step {number} of {total}',
  next: 'Next',
  back: 'Back',
  skip: 'Skip to a game',
  retry: 'Try again',
  play: 'Play your first game',

  'drop.title': 'Drop a piece',
  'drop.task': 'You play Gold. Tap any square to drop a piece.',
  'drop.done': 'That’s a turn. You take turns until all eight pieces are down.',

  'line.title': 'Four in a line wins',
  'line.task': 'Across, down or diagonally. Finish your line.',
  'line.done': 'A win! The four must touch, with no gap.',

  'small.title': 'So does a square',
  'small.task': 'You have three corners of a small square. Add the fourth.',
  'small.done': 'A win! Four corners make a square.',

  'big.title': 'A square of any size',
  'big.task': 'Only the corners matter. Find the fourth corner of this big one.',
  'big.done': 'A win! Whatever is inside doesn’t matter. Big squares are easy to miss.',

  'tilted.title': 'What doesn’t count',
  'tilted.task': 'Drop on the green square, and see what happens.',
  'tilted.done': 'No win: it’s tilted. Rectangles and lines that wrap around don’t count either.',

  'slide.title': 'Then pieces slide',
  'slide.task': 'All eight are down. Slide a piece one step, any way, to make a square.',
  'slide.done': 'A win! One step, to an empty square. Nothing is jumped or captured.',

  'block.title': 'Block Blue',
  'block.task': 'Blue is one slide from a square. Get in the way!',
  'block.done': 'Blocked! Before each move, look at what your opponent could finish.',

  'double.title': 'The double threat',
  'double.task': 'Drop a piece so that you have two ways to win at once.',
  'double.finish': 'Blue could block only one of them. Take the other!',
  'double.done': 'One block can’t stop two threats. You’re ready!',

  'missed.win': 'Not quite: that makes no line and no square.',
  'missed.tilted': 'This time, try the green square.',
  'missed.block': 'Blue got there first.',
  'missed.double': 'Blue can answer that. Look for three in a line with both ends free.',
} as const;
