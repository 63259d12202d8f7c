/** A board on another site's page. */
export const embed = {
  open: 'Open in Tostadas',
  play: 'Play the replay',
  pause: 'Pause',
  again: 'Play again',
  badField: '“{field}” isn’t something that Tostadas knows. Use {choices}.',
  noGame: 'It has no moves to replay and no bot to play.',
  framed: 'Tostadas needs its own tab',
  framedHelp: 'To put a board on your page, use “Copy embed code” under Share.',
} as const;
