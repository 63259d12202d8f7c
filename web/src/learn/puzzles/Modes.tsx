import type { VNode } from 'preact';
import { closeSheetThen, currentPlace, go, openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/puzzles';
import { TODAY_LINK } from './links';
import { progress } from './progress';
import { usePuzzleSummary } from './summary';
import './modes.css';

const PICTURES = {
  daily:
    'M8 12a4 4 0 0 0 8 0 4 4 0 0 0-8 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  rush: 'M13.5 2.5L5 13.5h6l-1 8 9-11.5h-6z',
  archive: 'M4 5.5h16V20H4zM4 10.5h16M8 3v4m8-4v4M9 15l2 2 4-3.5',
  practice:
    'M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0M7.5 12a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0M12 12h.01',
  sheet: 'M5 3h10l4 4v14H5zM9 11h6m-6 5h6',
};
type Mode = keyof typeof PICTURES;

interface Props {
  /** The one that is on the screen. */
  except: Mode;
}

/** The other ways to solve puzzles, and how each stands. Few need the teacher's, `sheet`. */
export function Modes({ except, forTeachers }: Props & { forTeachers?: boolean }): VNode {
  const { bestRush, solved } = useSignal(progress);
  const states = {
    daily: t('ofThree', { count: usePuzzleSummary().solved }),
    rush: bestRush ? t('best', { count: bestRush }) : t('rush.length'),
    archive: t('archive.help'),
    practice: solved ? t('tally', { count: solved }) : t('practice.help'),
    sheet: t('sheet.help'),
  };
  const link = (mode: Mode): VNode => {
    const href = mode === 'daily' ? TODAY_LINK : `#/puzzles/${mode}`;
    // Back should lead to the puzzle, and not to the sheet over it.
    const onClick = (event: MouseEvent): void => {
      if (!currentPlace().sheet || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      closeSheetThen(() => go(href));
    };
    return (
      <a key={mode} class={`mode-${mode}`} href={href} onClick={onClick}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={PICTURES[mode]} />
        </svg>
        <strong>{t(mode === 'daily' ? 'today' : mode)}</strong> <small>{states[mode]}</small>
      </a>
    );
  };
  return (
    <nav class="modes" aria-label={t('more')}>
      {(Object.keys(PICTURES) as Mode[])
        .filter((mode) => mode !== except && (forTeachers || mode !== 'sheet'))
        .map(link)}
    </nav>
  );
}

export function MoreButton(): VNode {
  return <Button onClick={() => openSheet('modes')}>{t('more')}</Button>;
}

export function ModesSheet({ except }: Props): VNode {
  return (
    <Sheet name="modes" title={t('more')}>
      <Modes except={except} forTeachers />
    </Sheet>
  );
}
