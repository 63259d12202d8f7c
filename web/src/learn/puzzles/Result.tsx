import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Grade } from '../../base/generated/engine';
import { Button } from '../../ui/Button';
import { copyText } from '../../ui/clipboard';
import { Icon } from '../../ui/Icon';
import { ReachWarning } from '../../ui/ReachWarning';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/puzzles';
import { t as sharing } from '../../words/sharing';
import type { Attempt, Mark } from './attempts';

const EMOJI = { right: '🟩', wrong: '🟥', hint: '💡', open: '⬜' };
const ICONS = { right: 'yes', wrong: 'close', hint: 'bulb' } as const;
/** The last marks, which fit on one line of a small phone. */
const SHOWN = 5;

/** How the solving went, one tile a try. */
export function Marks({ marks }: { marks: Mark[] }): VNode {
  const count = (kind: Mark): number => marks.filter((mark) => mark === kind).length;
  const label = t('marks', { right: count('right'), wrong: count('wrong'), hint: count('hint') });
  return (
    <span class="marks" role="img" aria-label={label}>
      {marks.length > SHOWN && '…'}
      {marks.slice(-SHOWN).map((mark, at) => (
        <span key={at} class={`mark-${mark}`}>
          <Icon name={ICONS[mark]} />
        </span>
      ))}
    </span>
  );
}

interface Props {
  date: string;
  steps: { grade: Grade; attempt: Attempt; isSolved: boolean }[];
  streak?: string;
  link: string;
}

/** The day's result as a message. It names no square and no move. */
export function ResultSheet({ date, steps, streak, link }: Props): VNode {
  const [copied, setCopied] = useState(false);
  const rows = steps.map(({ grade, attempt, isSolved }) => {
    const tries = attempt.marks.map((mark) => EMOJI[mark]).join('');
    return `${t(`grade.${grade}`)} ${isSolved ? tries || EMOJI.right : tries + EMOJI.open}`;
  });
  const text = [t('share.title', { date }), ...rows, streak, new URL(link, location.href).href]
    .filter(Boolean)
    .join('\n');
  return (
    <Sheet name="result" title={t('do.share')}>
      <label class="stack soft">
        {t('share.label')}
        <textarea class="field" rows={7} readOnly value={text} />
      </label>
      <ReachWarning href={link} kind="result" />
      <div class="row" aria-live="polite">
        <Button primary onClick={() => copyText(text).then(setCopied)}>
          {copied ? sharing('copied') : t('share.copy')}
        </Button>
        {'share' in navigator && (
          <Button onClick={() => navigator.share({ text }).catch(() => {})}>
            {sharing('send')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
