/** The words of the offline app. */
export const offline = {
  'engine.title': 'The game can’t start here',
  'engine.help':
    'Part of it didn’t load, or this browser is too old for it. Check your connection, or update your browser.',
  'rooms.title': 'Many phones need a server',
  'rooms.none':
    'This copy of Tostadas plays on one device only. Ask your host for the party’s link.',
  'rooms.there': 'Parties are played at {address}.',
  'rooms.go': 'Go there',
  'far.title': 'Playing online needs a server',
  'far.none': 'This copy of Tostadas has none. You can still play anybody by sending links.',
  'far.there': 'Online games are played at {address}.',
  'far.byLink': 'Play by link',
} as const;
