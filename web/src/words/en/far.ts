/** The Far away screen. */
export const far = {
  ways: 'Ways to play',
  link: 'By link',
  'link.help': 'Send each move as a message, in any chat.',
  room: 'A room for two',
  'room.help': 'Invite a friend once. Then both move here, any time.',
  find: 'Find a player',
  'find.help': 'A quick game with a stranger, right now.',
  'find.closed': 'Switched off on this server.',

  games: 'Your games',
  since: '{way} · {day}',
  remove: 'Remove the game against {name}',
  removeInvitation: 'Remove the invitation',
  'remove.link':
    'It leaves this list, and nobody is told. The last link in your chat still opens it.',
  'remove.room': 'It leaves this list, and nobody is told. The room’s link still opens it.',
  'remove.action': 'Remove',
} as const;
