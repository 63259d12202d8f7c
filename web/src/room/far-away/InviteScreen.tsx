import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../../base/router';
import { Button } from '../../ui/Button';
import { Face } from '../../ui/Face';
import { t } from '../../words/pair';
import { t as words } from '../../words/room';
import { OneFieldForm } from '../arriving/OneFieldForm';
import { updateKeys, visits } from '../connection/keys';
import { createPair } from '../connection/requests';
import { describeFailure } from '../visit/failures';
import { pairs } from '../visit/pairs';
import { roomLink } from '../visit/places';
import { Meeting } from './Meeting';
import { TermsRows, TermsSheets } from './TermsPicker';
import { USUAL_TERMS } from './terms';

/** Makes a room for two, and gives way to it. The room's door then joins under the stored name. */
export function InviteScreen(): VNode {
  const [terms, setTerms] = useState(USUAL_TERMS);
  const open = pairs.get().rooms.find(({ status }) => !status.opponent)?.status;

  async function invite(typed: string): Promise<string | null> {
    const [name, screen] = [typed.trim(), location.hash];
    if (!name) return describeFailure({ code: 'name_empty' });
    const { answer, error } = await createPair(terms);
    if (error) return describeFailure(error);
    visits.update({ name });
    updateKeys(answer.code, { pair: 'friends' });
    if (location.hash === screen) go(roomLink(answer.code), { replace: true });
    return null;
  }

  return (
    <Meeting
      title={t('invite.title')}
      faces={[<Face key="own" character={0} mood="joy" />]}
      headline={t('invite.pitch')}
    >
      <OneFieldForm
        label={words('arrival.name')}
        action={t('invite.go')}
        kind="name"
        initial={visits.get().name}
        onSubmit={invite}
      >
        <TermsRows terms={terms} />
      </OneFieldForm>
      {open && (
        <div class="quiet-buttons">
          <Button onClick={() => go(roomLink(open.code), { replace: true })}>
            {t('invite.open')}
          </Button>
        </div>
      )}
      <TermsSheets terms={terms} onChange={setTerms} />
    </Meeting>
  );
}
