import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Estimate } from '../../base/generated/party';
import { useSignal } from '../../base/signal';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Face } from '../../ui/Face';
import { Header } from '../../ui/Header';
import { Icon } from '../../ui/Icon';
import { Name } from '../../ui/Name';
import { useTopOfPage } from '../../ui/useTopOfPage';
import { t as hands } from '../../words/hands';
import { listed } from '../../words/joining';
import { t as party } from '../../words/party';
import { t } from '../../words/phone';
import { Chip } from '../names/Chip';
import { NamesField } from '../names/NamesField';
import { BoardsPicker } from '../paper/BoardsPicker';
import { draft, FORMATS, type Format, kept } from './keeper/kept';
import { RESULTS_LINK } from './places';
import { formatAmong, useSetup } from './useSetup';
import './setup.css';

/** Beyond this, minutes are more exact than the estimate is. */
const MOST_MINUTES = 100;

function describeLength(estimate: Estimate | undefined): string {
  if (!estimate) return '';
  const { minutes } = estimate;
  if (minutes === null) return t('length.endless');
  if (minutes <= MOST_MINUTES) return t('length.minutes', { count: minutes });
  return t('length.hours', { count: Math.round(minutes / 60) });
}

/** A blank keeps the place of a character that is not known yet. */
function faceOf(character: number | undefined): VNode {
  return character === undefined ? (
    <span class="face blank-face" />
  ) : (
    <Face character={character} />
  );
}

/** Who plays, in which format, and on what. */
export function Setup(): VNode {
  const { names, format: chosen, boards, evenOut } = useSignal(draft);
  const last = useSignal(kept);
  const { entry, estimates, characterOf, start } = useSetup();
  const format = formatAmong(estimates, chosen);
  const estimateOf = (kind: Format): Estimate | undefined =>
    estimates.find(({ plan }) => plan.kind === kind);
  const formats = FORMATS.filter((kind) => kind === format || estimateOf(kind));
  const isEmpty = names.length + entry.pending.length === 0;
  // It stays for one newcomer, who may well be typed first.
  const offersLast =
    last.names.length > 0 && names.length <= 1 && !names.some((it) => last.names.includes(it));

  useTopOfPage();
  // With names at hand, a keyboard would only be in the way.
  useLayoutEffect(() => {
    if (isEmpty && !offersLast) entry.field.current?.focus();
  }, []);

  return (
    <main class="one-phone setup">
      <Header title={t('title')} />
      <section class="stack">
        {last.saved && (
          <a class="quiet-link" href={RESULTS_LINK}>
            {t('setup.lastResults')}
          </a>
        )}
        <h2 class="big-title">{t('setup.who')}</h2>
        {offersLast && (
          <button type="button" class="choice" onClick={() => entry.enter(last.names)}>
            <span class="choice-words">
              {t('setup.again')}{' '}
              <small class="one-line" translate={false}>
                {listed(last.names)}
              </small>
            </span>
          </button>
        )}
        {!isEmpty && (
          <ul class="chips" aria-label={t('guests.title')}>
            {names.map((name) => (
              <Chip
                key={name}
                face={faceOf(characterOf(name))}
                label={t('setup.remove', { name })}
                onClick={() => draft.update({ names: names.filter((it) => it !== name) })}
              >
                <Name name={name} among={names} />
                <Icon name="close" />
              </Chip>
            ))}
            {entry.pending.length > 0 && (
              <Chip face={faceOf(undefined)} isFaint>
                …
              </Chip>
            )}
          </ul>
        )}
        <NamesField entry={entry} label={party(isEmpty ? 'names.first' : 'names.next')} />
      </section>
      <section class="stack">
        <fieldset class="stack formats">
          <legend class="caption-line">{t('setup.format')}</legend>
          {formats.map((kind) => (
            <Choice
              key={kind}
              group="format"
              label={party(`format.${kind}`)}
              help={describeLength(estimateOf(kind))}
              checked={kind === format}
              onChange={() => draft.update({ format: kind })}
            />
          ))}
          <p class="soft fine">
            {formats.length > 1 ? party(`format.${format}Help`) : t('setup.moreFormats')}
          </p>
        </fieldset>
        <Choice
          label={hands('evenOut')}
          help={hands('evenOutHelp')}
          checked={evenOut}
          onChange={(evenOut) => draft.update({ evenOut })}
        />
        <BoardsPicker
          boards={boards}
          device={t('boards.phone')}
          onChange={(boards) => draft.update({ boards })}
        />
      </section>
      <footer>
        <Button primary onClick={start}>
          {party('format.start')}
        </Button>
      </footer>
    </main>
  );
}
