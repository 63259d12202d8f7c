import type { VNode } from 'preact';
import type { Reaction } from '../../base/generated/party';
import { t } from '../../words/party';
import { useVisit } from '../visit/visit';
import { EMOJI } from './emoji';
import './party.css';

export function Reactions(): VNode {
  const { act } = useVisit();
  return (
    <fieldset class="reactions" aria-label={t('react.group')}>
      {(Object.keys(EMOJI) as Reaction[]).map((reaction) => (
        <button
          key={reaction}
          type="button"
          data-repeats
          aria-label={t(`react.${reaction}`)}
          onClick={() => act({ type: 'react', reaction })}
        >
          {EMOJI[reaction]}
        </button>
      ))}
    </fieldset>
  );
}
