export const screen = {
  'screen.title': 'Big screen {code}',
  'screen.upright': 'This is made for a wide screen. On a TV or a laptop, open {address}',

  'controls.begin': 'Turn on sound and full screen',
  'controls.sound': 'Turn on sound',
  'controls.mute': 'Mute',
  'controls.full': 'Full screen',
  'controls.windowed': 'Window',
  'controls.host': 'Host’s menu',

  'heading.noCenter': 'No center opening: it’s switched on so that starting isn’t a sure win.',
  'heading.cap': 'Win to keep your table, up to {count} games in a row.',
  'heading.more': 'There’s room for more: with a third guest, the winner stays on.',
  'heading.series': '{first} against {second}',

  'table.number': 'Table {table}',
  'table.free': 'Waiting for players…',
  'table.streak': '{name} has won {count} in a row',
  'table.picks': { one: '{count} pick for {name}', other: '{count} picks for {name}' },
  'table.evenPicks': 'The picks are split',
  'table.replay': 'A faster decider, after a draw',
  'table.here': 'Play right here, {name}',

  'tables.others': { one: '{count} other table', other: '{count} other tables' },

  'call.up': 'You’re up!',
  'call.tap': 'Tap “I’m ready” on your phone',
  'call.onPhone': 'On {name}’s phone',
  'call.onScreen': 'On the host’s screen',

  'vote.team': '{team}: vote now!',
  'banner.away': 'Missed your game? Tap “I’m back” on your phone',
  'banner.voted': '{count} of {voters} voted',

  'next.title': 'Up next',
  'next.bye': 'Has a bye: {name}',

  'votes.score': 'Score',
} as const;
