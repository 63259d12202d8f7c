export const bots = {
  mild: 'Mild',
  medium: 'Medium',
  hot: 'Hot',
  habanero: 'Habanero',
  wasabi: 'Wasabi',
  padron: 'Padrón',
} as const;
