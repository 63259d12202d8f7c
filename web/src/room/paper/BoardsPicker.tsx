import type { VNode } from 'preact';
import type { Boards } from '../../base/generated/party';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Icon } from '../../ui/Icon';
import { t } from '../../words/party';
import { NapkinGuide } from './NapkinGuide';
import './paper.css';

const MOST_PAPER = 16;

interface Props {
  boards: Boards;
  /** What to call the one device that may be a board too. */
  device: string;
  onChange: (boards: Boards) => void;
}

/** How many paper boards there are, and how to make one. */
export function BoardsPicker({ boards, device, onChange }: Props): VNode {
  const { paper } = boards;
  // With no paper, the device is the only board there is.
  const count = (paper: number): void => onChange({ paper, device: boards.device || paper === 0 });
  return (
    <div class="stack">
      <fieldset class="panel board-count" aria-label={t('paper.boards')}>
        <p class="choice-words">
          {t('paper.boards')} <small class="soft">{t('paper.boardsHelp')}</small>
        </p>
        <div class="counter">
          <Button
            repeats
            label={t('paper.fewer')}
            disabled={paper === 0}
            onClick={() => count(paper - 1)}
          >
            <Icon name="minus" />
          </Button>
          <output>{paper}</output>
          <Button
            repeats
            label={t('paper.more')}
            disabled={paper >= MOST_PAPER}
            onClick={() => count(paper + 1)}
          >
            <Icon name="plus" />
          </Button>
        </div>
      </fieldset>
      {paper > 0 && (
        <>
          <Choice
            label={device}
            checked={boards.device}
            onChange={(device) => onChange({ paper, device })}
          />
          <NapkinGuide />
        </>
      )}
    </div>
  );
}
