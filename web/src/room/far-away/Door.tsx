import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Diagram } from '../../game/board/Diagram';
import { Trouble } from '../../game/trouble/Trouble';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import { ArrivalFrame } from '../arriving/ArrivalFrame';
import { NameForm } from '../arriving/NameForm';
import { visits } from '../connection/keys';
import { looksAt, shortNameOf } from '../visit/guests';
import { tableLink } from '../visit/places';
import { TABLE } from '../visit/rival';
import { useVisit } from '../visit/visit';
import { GuestFace } from '../widgets/GuestFace';
import { ClaimButton, Claiming, ClaimNews } from './claiming';
import { Invitation } from './Invitation';
import { InviteLink } from './leaving';
import { Meeting } from './Meeting';

/** What the link opens in a browser that has no seat. */
export function Door(): VNode {
  const { room, you } = useVisit();
  const [inviter] = room.guests;
  if (!inviter) return <FirstSeat />;
  if (you.claim) return <Claiming claim={you.claim} />;
  if (!room.pair?.vacant) return <Taken />;
  if (!inviter.departure) return <Invitation inviter={inviter} />;
  return (
    <Trouble title={t('door.withdrawn')} text={t('door.withdrawnHelp')}>
      <InviteLink />
    </Trouble>
  );
}

/** Only its maker knows the code of an empty room. They are asked again if their name won't do. */
function FirstSeat(): VNode {
  const { act } = useVisit();
  const { name } = visits.get();
  const [isJoining, setJoining] = useState(name !== '');
  useLayoutEffect(() => {
    if (isJoining) act({ type: 'join', name }).then(setJoining);
  }, []);
  return (
    <ArrivalFrame title={t('invite.title')} busy={isJoining ? words('host.making') : undefined}>
      <NameForm />
    </ArrivalFrame>
  );
}

function Taken(): VNode {
  const { room, tables } = useVisit();
  const [table] = tables;
  const [x = '', o = ''] = room.guests.map(({ id }) => shortNameOf(room, id));
  return (
    <Meeting
      title={t('table.watched', { x, o })}
      faces={room.guests.map(({ id }) => <GuestFace key={id} guest={id} />)}
      headline={t('door.taken')}
    >
      <ClaimNews />
      <p>{t('door.takenHelp')}</p>
      <div class="row">
        {room.guests.map((seat) => (
          <ClaimButton key={seat.id} seat={seat} />
        ))}
      </div>
      {table && (
        <a class="panel watch-link" href={tableLink(room.code, TABLE)}>
          <Diagram {...table.view} looks={looksAt(table)} />
          {t('door.watch')}
          <Icon name="next" />
        </a>
      )}
      <div class="quiet-buttons">
        <a class="button" href="#/invite">
          {t('invite.title')}
        </a>
      </div>
    </Meeting>
  );
}
