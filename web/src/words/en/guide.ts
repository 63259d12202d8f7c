export const guide = {
  title: 'Strategy',
  intro: 'You play Gold on every board here, and Blue answers perfectly.',
  reset: 'Reset',
  analyze: 'Analyze',

  'center.title': 'Why the center wins',
  'center.shapes':
    'The center is part of 16 of the 58 winning shapes. No other square is part of more than 12. A piece there helps the most threats of yours, and spoils the most of your opponent’s.',
  'center.values':
    'The numbers show how each move ends with best play: ▲ is a win for Gold and ● for Blue, in that many moves. Open in the center and follow the ringed moves to see it through.',

  'double.title': 'Two threats at once',
  'double.text':
    'A single threat can usually be blocked. Look for one that can’t: find the move on each board.',
  'open.title': 'The open three',
  'open.text':
    'Three in a line with both ends free, and the fourth in hand. Stop it early: once it stands, it is too late.',
  'pivot.title': 'A square and a line',
  'pivot.text': 'Three pieces in an L are most of a square. Let two of them serve a line as well.',
  'reach.title': 'Out of reach',
  'reach.text':
    'Once all eight are down, one threat is enough if no blue piece is a step from the square that you need.',

  'fair.title': 'Which house rules are fair',
  'fair.text':
    'Rules are fair when best play ends in a draw. Where they aren’t, take turns to start. This table is solved as you look at it.',
  'fair.squares': 'Squares',
  'fair.anywhere': 'Open anywhere',
  'fair.draw': 'Fair',
  'fair.win': 'Starter wins in {count}',
  'fair.loss': 'Starter loses in {count}',
  'fair.more': 'Open House rules in any game to see this for all 48 combinations.',
  puzzles: 'Practice with puzzles',
} as const;
