import type { VNode } from 'preact';
import type { BySide } from '../../base/generated/rules';
import { classes } from '../../ui/classes';
import { Piece } from '../../ui/Piece';
import type { Verdict } from './describe';
import { Portrait } from './Portrait';
import type { SeatView } from './seats';

/** A longer headline needs the second face's room. */
const LETTERS_BETWEEN_FACES = 20;

interface Props {
  verdict: Verdict;
  seats: BySide<SeatView>;
}

/** How the game ended. Players with faces stand on either side of it, the winner first. */
export function VerdictWords({ verdict, seats: { x, o } }: Props): VNode {
  const { headline, detail, look } = verdict;
  const [first, second] = look === o.look ? [o, x] : [x, o];
  const hasFaces = Boolean(first.face);
  return (
    <div class={classes('verdict', hasFaces && 'with-faces')}>
      {hasFaces && <Portrait {...first} />}
      <h2 style={fitted(headline)}>
        {look && !hasFaces && <Piece look={look} />}
        <span>{headline}</span>
      </h2>
      <p>{detail}</p>
      {hasFaces && headline.length <= LETTERS_BETWEEN_FACES && <Portrait {...second} />}
    </div>
  );
}

/** Lets a long headline shrink, up to a point, before it is cut short. */
export function fitted(headline: string): Record<string, number> {
  const count = (letters: RegExp): number => headline.match(letters)?.length ?? 0;
  // Chinese, Japanese and Cyrillic letters are wider than Latin ones too.
  const wide = count(/[MW\u3000-\u9fff]/g) + count(/[mw]/g) / 2 + count(/[А-ё]/g) / 3;
  return { '--letters': Math.min(headline.length + wide, 30) };
}
