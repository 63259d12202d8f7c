import type { VNode } from 'preact';
import { t } from '../../words/room';
import { visits } from '../connection/keys';
import { describeFailure } from '../visit/failures';
import { useVisit } from '../visit/visit';
import { OneFieldForm } from './OneFieldForm';

interface Props {
  /** Whether one who joins will only watch. */
  watching?: boolean;
  onDone?: () => void;
}

/** Joins under a name, or changes it for one who has joined. The next room remembers it. */
export function NameForm({ watching, onDone }: Props): VNode {
  const { connection, me } = useVisit();

  async function onSubmit(name: string): Promise<string | null> {
    const failure = await connection.send(
      me ? { type: 'rename', name } : { type: 'join', name, watching },
    );
    if (failure) return describeFailure(failure);
    visits.update({ name: name.trim() });
    onDone?.();
    return null;
  }

  return (
    <OneFieldForm
      label={t('arrival.name')}
      action={t(me ? 'me.save' : 'arrival.join')}
      kind="name"
      initial={me?.name ?? visits.get().name}
      onSubmit={onSubmit}
    />
  );
}
