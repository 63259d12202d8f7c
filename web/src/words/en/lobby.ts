export const lobby = {
  'gather.begin': 'Everybody’s in',
  'gather.wait': 'The games begin once everybody’s in.',
  'gather.nobody': 'Guests appear here as they join.',
  'gather.needsMore': 'It takes two to play.',

  'plan.change': 'Change',
  'plan.changeLabel': 'Change the format',
  'plan.coming': 'Coming up',
  'plan.champion': 'Everybody against {name}',

  'menu.title': 'More',
  'menu.party': 'The party',
  'menu.guests': 'Guests',
  'menu.games': 'Games',
  'menu.screens': 'Screens',
  'menu.you': 'You',
  'menu.help': 'Help',

  'character.own': 'Change your character',
  'character.other': 'Change their character',

  'hand.legend': 'Tap a face with a badge to see what it means.',
  'hand.invite': 'Tap a guest to give them a helping hand.',

  'team.title': 'Team',
  'team.others': 'Watching',

  'leaders.none': 'It’s all still to play for.',
  'leaders.all': 'Full standings',

  'pick.short': 'Pick',

  'win.title': 'How to win',
} as const;
