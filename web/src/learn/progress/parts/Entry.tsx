import type { ComponentChildren, VNode } from 'preact';
import { opponent } from '../../../game/board/geometry';
import type { OwnGame, PuzzleResult } from '../../../game/progress/history';
import { Face, type Mood } from '../../../ui/Face';
import { Icon, type IconName } from '../../../ui/Icon';
import { looksWhen, Piece } from '../../../ui/Piece';
import { t } from '../../../words/progress';
import { t as puzzleWords } from '../../../words/puzzles';
import { puzzleLink } from '../../puzzles/links';
import { botIn, playedIn, resultOf, reviewOf, rivalIn } from './games';
import './entry.css';

interface Details {
  /** The small print. */
  notes: (string | false)[];
  /** The figure at its end. */
  children?: ComponentChildren;
}

type Props = Details & { href: string | null; picture: VNode | IconName; title: string };

/** A line of a list: something played, and the way to it. */
export function Entry({ href, picture, title, notes, children }: Props): VNode {
  return (
    <a class="entry" href={href ?? undefined}>
      <span class="entry-picture">
        {typeof picture === 'string' ? <Icon name={picture} /> : picture}
      </span>
      <span class="entry-words">
        {title} <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>{' '}
      <span class="entry-figure">{children}</span>
    </a>
  );
}

/** How the bot took it. */
const MOODS: Record<string, Mood> = { won: 'sad', lost: 'sly', left: 'sly' };

export function GameEntry({ game, ...details }: Details & { game: OwnGame }): VNode {
  const [bot, result] = [botIn(game), resultOf(game)];
  const picture = bot ? (
    <Face character={bot} mood={MOODS[result]} />
  ) : (
    <Piece look={looksWhen(playedIn(game)?.starter ?? 'gold')[opponent(game.side)]} />
  );
  const title = t(`game.${result}`, { name: rivalIn(game) });
  return <Entry href={reviewOf(game)} picture={picture} title={title} {...details} />;
}

export function PuzzleEntry({
  result,
  notes,
  children,
}: Details & { result: PuzzleResult }): VNode {
  return (
    <Entry
      href={puzzleLink(result.id)}
      picture={result.solved ? 'yes' : 'close'}
      title={t(result.solved ? 'puzzles.solved' : 'puzzles.missed')}
      notes={[puzzleWords(`grade.${result.grade}`), ...notes]}
    >
      {children}
    </Entry>
  );
}
