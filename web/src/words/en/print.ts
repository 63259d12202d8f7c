export const print = {
  title: 'Play on paper',
  print: 'Print',
  help: 'One sheet, on A4 or Letter, in color or black and white.',
  board: 'An empty board',
  win: 'You win as soon as your four pieces make a line or the corners of a square. Take turns to start.',
  cut: 'Cut out the pieces, or use two kinds of coins or chips.',
  class: 'Puzzle sheets for a class',
} as const;
