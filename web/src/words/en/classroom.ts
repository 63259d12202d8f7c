/** A set of puzzles for a class: the teacher's screen, the paper, and the pupils' screen. */
export const classroom = {
  set: '{grade} · set {set}',
  count: 'How many?',
  number: 'Which set?',
  'number.bad': 'A set has a number from 1 to {sets}.',
  withAnswers: 'With an answer page',
  another: 'Another set',
  share: 'Link for pupils',
  failed: 'The puzzles couldn’t be made.',
  damaged:
    'It needs a set from 1 to {sets}, a count from 1 to {most} and a grade. Ask for the whole link.',

  name: 'Name:',
  scan: 'Solve them on a screen:',
  how: 'Write only the first move: c3 drops a piece there, and b2-c3 slides one. A win must work whatever the opponent does, and counts only your own moves. A defense is the one move that doesn’t lose.',
  drops: '{name} drops a piece.',
  slides: '{name} slides a piece.',
  move: 'First move:',

  answers: 'Answers',
  'answers.help': 'Each boxed move is right. The moves that follow are best play by both sides.',
  example: 'For example:',
  wins: '{name} wins with {goal}.',

  numbered: 'Puzzle {number} of {total}',
  solved: '{done} of {total} solved',
  list: 'List',
  result: 'Your result',
  unaided: 'With no hint and no wrong move: {done}',
  kept: 'Your answers stay until you close this tab.',
  again: 'Start again',
  'again.text': 'This clears your answers to this set.',
} as const;
