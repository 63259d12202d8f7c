import type { VNode } from 'preact';
import { unreachable } from '../../base/engine/http';
import type { Move } from '../../base/generated/rules';
import { openSheet } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { AfterGame } from '../../game/menu/AfterGame';
import { askForDraw, drawHint } from '../../game/menu/at-one-device';
import { judged } from '../../game/record/played';
import { titleUnder } from '../../game/rules/house-rules';
import { MoreButton } from '../../game/table/buttons';
import { describeEnding } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { seatsFor, shortNames } from '../../game/table/seats';
import { Table } from '../../game/table/Table';
import { useGame } from '../../game/table/useGame';
import { DamagedSave } from '../../game/trouble/DamagedGame';
import { lazySheets } from '../../game/trouble/lazy-sheets';
import { Button } from '../../ui/Button';
import { looksWhen, sideOf } from '../../ui/Piece';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/core';
import {
  callEnding,
  nextGame,
  PLAYING_ON,
  playedIn,
  scoreLine,
  scoreWith,
  series,
  takeBack,
} from './series';
import { useNotedEnd } from './under-way';

const LocalSheets = lazySheets(() => import('./LocalSheets').then((it) => it.LocalSheets));

function offerDraw(): void {
  askForDraw(() => callEnding({ drawAgreed: true }));
}

/** Two people playing at one device. */
export function LocalGame(): VNode {
  const current = useSignal(series);
  const { faceToFace, help } = useSignal(settings);
  const offline = useSignal(unreachable);
  const { rules, moves, starter } = current;
  const { view, plies, settled, error, refusal, attempt } = useGame({ rules, moves }, (move) =>
    series.update({ moves: [...moves, move], moved: Math.max(0, Date.now()) }),
  );
  useNotedEnd(current, settled ? view : undefined);

  if (error) {
    const onKeep = (kept: Move[]): void => series.update({ moves: kept, ...PLAYING_ON });
    return (
      <DamagedSave
        error={error}
        moves={moves}
        onKeep={onKeep}
        onNew={(rules) => nextGame({ rules })}
      />
    );
  }
  if (!view) return <Waiting title={t('game.title')} />;

  const played = judged(playedIn(current), settled ? view : undefined);
  const { names, ending } = played;
  const looks = looksWhen(starter);
  const score = scoreWith(current, ending);
  const seats = seatsFor(names, starter, { x: score[looks.x], o: score[looks.o] });
  const verdict = ending && {
    ...describeEnding(ending, view, names, looks),
    score: scoreLine(current, ending),
  };
  const isWaiting = offline && !settled;
  const hint = drawHint(view, names);

  return (
    <Table
      title={titleUnder(t('game.title'), view.rules)}
      view={view}
      busy={!settled}
      seats={seats}
      near={sideOf('gold', starter)}
      onMove={attempt}
      headline={
        isWaiting ? t('turn.waiting') : t('turn.yours', { name: shortNames(names)[view.chooser] })
      }
      hint={isWaiting ? '' : hint}
      refusal={refusal}
      help={help ? played.game : undefined}
      verdict={verdict}
      faceToFace={faceToFace}
      aside={<MoveList plies={plies} seats={seats} />}
      actions={
        ending ? (
          <AfterGame played={played}>
            <Button primary onClick={() => nextGame()}>
              <span class="one-line">{t('end.again', { name: shortNames(names).o })}</span>
            </Button>
          </AfterGame>
        ) : (
          <div class="row">
            <Button disabled={moves.length === 0} onClick={takeBack}>
              {t('game.undo')}
            </Button>
            <Button onClick={hint ? offerDraw : () => openSheet('rules')}>
              {t(hint ? 'game.draw' : 'game.rules')}
            </Button>
            <MoreButton />
          </div>
        )
      }
    >
      <LocalSheets
        rules={view.rules}
        played={played}
        plies={plies}
        seats={seats}
        offerDraw={offerDraw}
        // Once both have moved, so that the menu opens at once, and through an outage.
        wanted={settled && moves.length > 1}
      />
    </Table>
  );
}
