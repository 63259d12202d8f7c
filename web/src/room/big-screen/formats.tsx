// All that the big screen shows of one format and not of another.

import type { VNode } from 'preact';
import type { RoomView } from '../../base/generated/party';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { nameOf } from '../visit/guests';
import { Bracket } from './Bracket';
import { Line, TopFew } from './Standing';
import { Sides } from './Voting';

interface Staging {
  /** In place of the format's name. */
  title?: string;
  /** How it is played, in one line. */
  rule: string;
  /** How the party stands, beside the board. */
  standing: VNode | null;
  /** It goes on until the host ends it, so that no game is its last. */
  isEndless?: boolean;
}

export function stagingOf(room: RoomView): Staging {
  const { format } = room;
  const { score } = room.party;
  switch (format.kind) {
    case 'series': {
      const [first, second] = format.players.map(({ guest }) => nameOf(room, guest));
      const rule = format.kept || room.locked ? party('format.seriesHelp') : t('heading.more');
      return {
        title: first && second && t('heading.series', { first, second }),
        rule: room.pair ? '' : rule,
        standing: <TopFew most={2} />,
        isEndless: true,
      };
    }
    case 'winner_stays':
      return {
        rule: t('heading.cap', { count: format.streak_cap }),
        standing: (
          <>
            <Line />
            <TopFew most={3} />
          </>
        ),
        isEndless: true,
      };
    case 'tournament':
      return {
        rule: party(`format.${format.system}Help`),
        standing:
          format.system === 'knockout' ? (
            <Bracket knockout={format} />
          ) : (
            <>
              <Line />
              <TopFew most={room.party.waiting.length > 0 ? 3 : 5} />
            </>
          ),
      };
    case 'crowd':
    case 'teams': {
      const kind = format.kind === 'teams' && format.champion ? 'champion' : format.kind;
      return {
        rule: party(`format.${kind}Help`),
        standing: (
          <>
            {score && <Sides score={score} />}
            {format.kind === 'crowd' && <TopFew most={2} />}
          </>
        ),
      };
    }
  }
}
