import type { VNode } from 'preact';
import { dayAt } from '../../../base/days';
import { usePlace } from '../../../base/router';
import { useSignal } from '../../../base/signal';
import { isFamily } from '../../../game/progress/checks';
import { drills } from '../../../game/progress/drills';
import { ownGames } from '../../../game/progress/history';
import { RECENT, standing } from '../../../game/progress/standing';
import { Trouble } from '../../../game/trouble/Trouble';
import { Icon } from '../../../ui/Icon';
import { t as core } from '../../../words/core';
import { t } from '../../../words/progress';
import { Frame } from '../parts/Frame';
import { formatDate } from '../parts/format';
import { numberOfMove, reviewOf, rivalIn } from '../parts/games';
import { Paged } from '../parts/Paged';
import { playPadron, practiceShape } from '../parts/steps';
import { Bar } from './Tallies';
import { ThreatBoard } from './ThreatBoard';
import { type OwnThreat, threatsOf } from './threats';

/** The threats of one shape, each on its board. */
export function ShapePage(): VNode {
  const shape = usePlace().query.get('shape');
  const { games } = useSignal(ownGames);
  const positions = useSignal(drills).drills;
  const tally = useSignal(standing).tallies.find((it) => it.shape === shape && it.faced > 0);
  if (!isFamily(shape))
    return <Trouble title={core('trouble.link')} text={core('trouble.noScreen')} />;
  const practice = practiceShape(shape, positions, dayAt(Date.now()));
  return (
    <Frame
      title={t(`shape.${shape}`)}
      class="shape-page"
      step={practice ?? (tally?.enough ? null : playPadron())}
    >
      {tally ? (
        <section class="panel stack">
          <h2>{t('shape.tally', { part: tally.blocked, whole: tally.faced })}</h2>
          <Bar tally={tally} />
          {!tally.enough && <p>{t('shape.few')}</p>}
          <small>{t('shape.recent', { count: RECENT })}</small>
        </section>
      ) : (
        <p class="panel">{t('shape.none')}</p>
      )}
      <Paged items={threatsOf(shape, games)} class="threat-boards">
        {(threat) => <Faced key={`${threat.game.id} ${threat.ply}`} threat={threat} />}
      </Paged>
    </Frame>
  );
}

function Faced({ threat }: { threat: OwnThreat }): VNode {
  const { game, ply, blocked } = threat;
  return (
    <li>
      <a class="panel" href={reviewOf(game, ply)}>
        <ThreatBoard threat={threat} />
        <b class={blocked ? 'blocked' : 'missed'}>
          <Icon name={blocked ? 'yes' : 'close'} />
          {t(blocked ? 'shape.blocked' : 'shape.missed')}
        </b>{' '}
        <small>
          {rivalIn(game)} · <span class="unbroken">{formatDate(game.time)}</span>
          <span class="unseen"> {t('move', { number: numberOfMove(game, ply) })}</span>
        </small>
      </a>
    </li>
  );
}
