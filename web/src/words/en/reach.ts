export const reach = {
  'only.device': 'This link opens only on this device.',
  'only.network': 'This link opens only on your own network.',

  'advice.room':
    'For somebody far away, use a Tostadas server on the internet. If this one is, start it with --public-url.',
  'advice.link':
    'Somebody far away can paste it into any Tostadas, or you can both use a public one.',
  'advice.picture': 'For somebody far away, send the picture or the game as text.',
  'advice.record': 'For somebody far away, send the game as text. Any Tostadas can read it.',
  'advice.result': 'Somebody far away can read your result, but needs a public Tostadas to play.',
  'advice.embed': 'For your readers to see the board, copy the code from a public Tostadas.',
  'advice.class': 'For pupils elsewhere, open this page at an address that they can reach.',
} as const;
