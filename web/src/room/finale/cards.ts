import type { AwardKind } from '../../base/generated/engine';
import type { Code, GuestId } from '../../base/generated/party';
import {
  type Check,
  isCount,
  isText,
  listOf,
  oneOf,
  orNull,
  shaped,
} from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';
import type { Scene } from '../../game/picture/draw-board';

/** An award, with the names that its words need. */
export interface Feat {
  kind: AwardKind;
  count: number;
  rival: string;
  /** Empty unless it is for what a team did. */
  team: string;
}

/** A guest's best moment. */
export interface Picture extends Scene {
  rival: string;
}

/** All that is on a card, so that it can be drawn with no room and no engine. */
export interface Card {
  name: string;
  character: number;
  feat: Feat;
  picture: Picture | null;
  /** Milliseconds since 1970. */
  time: number;
  guests: number;
}

export interface KeptCard {
  code: Code;
  party: number;
  guest: GuestId;
  card: Card;
}

export const MOST_CARDS = 12;

/** A later release may have more codes. Its cards are kept, and lack only those words. */
const isCode = ((value) => isText(value) && !(value in Object.prototype)) as Check<never>;

const isCard = shaped<Card>({
  name: isText,
  character: isCount,
  feat: shaped<Feat>({ kind: isCode, count: isCount, rival: isText, team: isText }),
  picture: orNull(
    shaped<Picture>({
      gold: listOf(isText),
      blue: listOf(isText),
      highlight: isCode,
      shape: listOf(isText),
      form: oneOf('line', 'outline'),
      play: orNull(isText),
      rival: isText,
    }),
  ),
  time: isCount,
  guests: isCount,
});

/** The cards that this browser has taken home from rooms, the newest first. */
export const keptCards = stored<{ cards: KeptCard[] }>({
  name: 'cards',
  check: shaped({
    cards: listOf(shaped<KeptCard>({ code: isText, party: isCount, guest: isCount, card: isCard })),
  }),
  fresh: { cards: [] },
});

export function keepCard(kept: KeptCard): void {
  keptCards.refresh();
  const others = keptCards
    .get()
    .cards.filter((it) => it.code !== kept.code || it.party !== kept.party);
  keptCards.set({ cards: [kept, ...others].slice(0, MOST_CARDS) });
}

export const CARDS_LINK = '#/cards';
