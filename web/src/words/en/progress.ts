export const progress = {
  title: 'Your progress',
} as const;
