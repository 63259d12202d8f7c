/** The words of a game between teams. */
export const teams = {
  team: 'Team Salsa',
  rivals: 'Team Guac',
  title: 'Who’s on which side',
  yours: 'Your team',
  champion: 'Champion',
  with: 'With {names}',
  alone: 'Just you for now',
  voting: '{name} is voting',
  cast: '{count} of {voters} voted, in secret.',
  secret: 'Only your team sees its votes.',
  noPhone: 'no phone',
  noPhoneHelp: 'No phone? Share a teammate’s, and decide together.',
} as const;
