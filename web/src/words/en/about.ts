export const about = {
  game: 'The game',
  origin:
    'Tostadas is Teeko, which John Scarne invented in 1937. Each player has four pieces, and a game takes a few minutes.',
  solved:
    'Guy Steele solved it in 1998. The value of every position is known, so the hints, puzzles and reviews here are exact.',
  data: 'Your data',
  kept: 'There are no accounts. Your games, rating and streaks are kept on this device.',
  backup: 'Back up or move your data',
  licenses: 'Licenses',
  version: 'Version {version}',
} as const;
