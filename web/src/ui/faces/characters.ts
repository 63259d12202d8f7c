import { OUTFITS, type OutfitName } from './outfits';
import { SNACKS, type Snack } from './snacks';

export interface Character {
  snack: Snack;
  outfit: OutfitName;
}

/** By number: every snack as it comes, and then all of them in each outfit. */
export const CHARACTERS: Character[] = (Object.keys(OUTFITS) as OutfitName[]).flatMap((outfit) =>
  (Object.keys(SNACKS) as Snack[]).map((snack) => ({ snack, outfit })),
);

export function characterAt(number: number): Character {
  return CHARACTERS[number] ?? { snack: 'avocado', outfit: 'plain' };
}
