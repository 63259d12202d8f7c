/** Stepping through a game. */
export const replay = {
  'replay.title': 'Replay',
  'replay.start': 'Before the first move',
  'replay.at': 'Move {number} of {total}',
  'replay.stops': 'The game stops here, on {name}’s turn.',
  'replay.first': 'Back to the start',
  'replay.previous': 'Previous move',
  'replay.next': 'Next move',
  'replay.last': 'Last move',
  'replay.again': 'Watch again',
  'replay.continue': 'Continue by link',
} as const;
