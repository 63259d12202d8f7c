// All that the big screen shows of one format and not of another.

import type { VNode } from 'preact';
import type { RoomView, TournamentView } from '../../base/generated/party';
import { t as party } from '../../words/party';
import { t } from '../../words/screen';
import { describeGameNumber } from '../party/score';
import { nameOf } from '../visit/guests';
import { Bracket } from './Bracket';
import { Byes, Line, NextRound, Scoreboard, Votes } from './Scoreboard';

interface Staging {
  /** In place of the format's name. */
  title?: string;
  /** How it is played, in one line. */
  rule: string;
  layout?: 'duel' | 'with-bracket';
  /** The column beside the boards. Its `rows` are the standings that fit under the rest. */
  beside?: VNode;
}

export function stagingOf(room: RoomView): Staging {
  const { format } = room;
  switch (format.kind) {
    case 'series': {
      const [first, second] = format.players.map(({ guest }) => nameOf(room, guest));
      return {
        title: first && second && t('heading.series', { first, second }),
        rule: format.kept || room.locked ? party('format.seriesHelp') : t('heading.more'),
        layout: 'duel',
      };
    }
    case 'winner_stays':
      return {
        rule: t('heading.cap', { count: format.streak_cap }),
        beside: <Scoreboard rows={11} above={<Line line={format.line} />} />,
      };
    case 'tournament':
      return { rule: party(`format.${format.system}Help`), ...stageTournament(format) };
    case 'crowd':
      return {
        rule: `${describeGameNumber(room)} ${party('format.crowdHelp')}`,
        beside: <Scoreboard rows={10} above={<Votes />} />,
      };
  }
}

function stageTournament(tournament: TournamentView): Omit<Staging, 'rule'> {
  switch (tournament.system) {
    case 'round_robin':
      return { beside: <Scoreboard rows={9} above={<NextRound tournament={tournament} />} /> };
    case 'swiss': {
      const pairings = tournament.rounds[tournament.round - 1];
      return { beside: <Scoreboard rows={14} above={<Byes pairings={pairings} />} /> };
    }
    case 'knockout':
      return { layout: 'with-bracket', beside: <Bracket knockout={tournament} /> };
  }
}
