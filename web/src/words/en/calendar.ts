export const calendar = {
  previous: 'Previous month',
  next: 'Next month',
} as const;
