export const sharing = {
  title: 'Share this game',
  watch: 'Watch the replay',
  send: 'Send…',
  copied: 'Copied!',

  'link.label': 'A link to the replay:',
  'link.copy': 'Copy the link',
  'link.copyByHand': 'Press and hold the link to copy it.',

  'record.copy': 'Copy as text',
  'record.save': 'Save as a file',
  'record.notCopied': 'This browser won’t copy it. Save it as a file instead.',
  'record.none': 'This game’s result doesn’t fit its moves, so it can’t be written down.',

  'embed.copy': 'Copy embed code',
  'embed.replay': 'Replay this game',
  'embed.playOn': 'Readers play on against a bot',
  'embed.fresh': 'Readers play a new game against a bot',
  'embed.bot': 'The bot',
  'embed.label': 'Paste this into your page’s HTML:',
  'embed.copyByHand': 'This browser won’t copy it. Select the code and copy it yourself.',
  'embed.insecure': 'This address has no HTTPS, so a page that has it won’t show the board.',

  'picture.players': '{x} against {o}',
  'picture.versus': 'vs',
  'picture.hold': 'Or press and hold it.',
  'picture.share': 'Share the picture',
  'picture.save': 'Save the picture',
  'picture.copy': 'Copy the picture',
  'picture.notCopied': 'This browser won’t copy it. Save it instead.',
  'picture.notLoaded': 'The game’s picture didn’t load. Open the page again for it.',
  'picture.failed': 'This browser won’t draw the game’s picture.',
} as const;
