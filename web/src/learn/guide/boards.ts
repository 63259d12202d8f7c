/** Gold wins in two on each, in the way that it is named for. */
export const DOUBLE_THREATS = [
  ['open', '...../..ox./..x../..o../..... x'],
  ['pivot', '...../..xx./.ox.o/.o.o./..x.. x'],
  ['reach', '...../.x.../ooxxx/.oo../..... x'],
] as const;
