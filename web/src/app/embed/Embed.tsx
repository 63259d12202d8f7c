import type { VNode } from 'preact';
import { engineFailed } from '../../base/engine/device';
import { unreachable } from '../../base/engine/http';
import { useReply } from '../../base/engine/useReply';
import { signal, useSignal } from '../../base/signal';
import { judged } from '../../game/record/played';
import { describeDamage } from '../../game/trouble/DamagedGame';
import { NoBoard } from '../../game/trouble/NoBoard';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';
import { language } from '../../words/language';
import { o } from '../../words/offline';
import { EmbeddedGame } from './EmbeddedGame';
import { EmbeddedReplay } from './EmbeddedReplay';
import { wantedBy } from './fragment';

const hash = signal(location.hash);
addEventListener('hashchange', () => hash.set(location.hash));

/** All of `embed.html`: the board that its fragment asks for. */
export function Embed(): VNode | null {
  const fragment = useSignal(hash).slice(1);
  return useSignal(language) && <Linked key={fragment} fragment={fragment} />;
}

function Linked({ fragment }: { fragment: string }): VNode {
  const wanted = wantedBy(fragment);
  const reply = useReply('replay', typeof wanted === 'string' ? null : wanted.played.game);
  const isCutOff = useSignal(unreachable);
  const hasNoEngine = useSignal(engineFailed) && !import.meta.env.HAS_SERVER;

  if (typeof wanted === 'string') return <NoBoard title={t('trouble.link')} text={wanted} />;
  if (hasNoEngine) return <NoBoard title={o('engine.title')} text={o('engine.help')} />;
  if (reply?.error) {
    const text = describeDamage(reply.error, wanted.played.game.moves);
    return <NoBoard title={t('trouble.link')} text={text} />;
  }
  const final = reply?.answer.views[reply.answer.plies.length];
  if (!reply || !final) {
    return isCutOff ? (
      <NoBoard title={t('trouble.load')} text={t('trouble.loadHelp')} />
    ) : (
      <Waiting />
    );
  }
  const { bot, played, at } = wanted;
  return bot ? (
    <EmbeddedGame {...wanted} bot={bot} given={final} />
  ) : (
    <EmbeddedReplay played={judged(played, final)} answer={reply.answer} opensAt={at} />
  );
}
