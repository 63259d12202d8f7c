import type { VNode } from 'preact';
import { ask } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { Value } from '../../base/generated/engine';
import type { Move, Setup, View } from '../../base/generated/rules';
import { closeSheet, go, openSheet, usePlace } from '../../base/router';
import { Board, useSelection } from '../../game/board/Board';
import { analysisLink } from '../../game/record/links';
import { cutTo, judged, movesOf, type Played, playedBy } from '../../game/record/played';
import { titleNaming } from '../../game/rules/house-rules';
import { MoreButton } from '../../game/table/buttons';
import {
  describeEnding,
  describeLastMove,
  describeShape,
  turnKindOf,
} from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { Stage } from '../../game/table/Stage';
import { Stepper } from '../../game/table/Stepper';
import { looksOf, seatsFor, shortNames } from '../../game/table/seats';
import { useGame } from '../../game/table/useGame';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { useAnalysisNoted } from '../../play/bots/useAnalysisNoted';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { looksWhen } from '../../ui/Piece';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/analysis';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { AnalysisSheets } from './AnalysisSheets';
import { Editor } from './Editor';
import { MoveValues } from './MoveValues';
import { playOn, type Study, show, shownPart, studyIn } from './study';
import { describeMarks, describeValue, notesFor } from './values';
import './analysis.css';
import './undo.css';

/** Any position, with the exact result of every move. */
export function AnalysisBoard(): VNode {
  const study = studyIn(usePlace().query);
  return study ? <Studying {...study} /> : <DamagedGame title={core('trouble.link')} />;
}

function Studying(linked: Study): VNode {
  const { sheet, isUndoable } = usePlace();
  const whole = useReply('game', linked.played.game);
  const study = { ...linked, played: judged(linked.played, whole?.answer?.view) };
  const { played, at } = study;
  const { game, names, starter } = played;
  const shown = shownPart(study);
  const play = (move: Move): void => playOn(study, [move]);
  const step = (to: number): void => show(linked.played, to);

  const { view, settled, refusal, attempt } = useGame(shown.game, play);
  const asked = view && settled ? { rules: view.rules, position: view.position } : null;
  const analysis = useReply('analyze', asked)?.answer;
  useAnalysisNoted(asked);
  const [selected, onSelect] = useSelection(`${view?.rules} ${view?.position}`);

  if (whole?.error) {
    const onKeep = (moves: Move[]): void =>
      go(analysisLink(cutTo(played, moves)), { replace: true });
    return (
      <DamagedGame
        title={core('trouble.link')}
        error={whole.error}
        moves={game.moves}
        onKeep={onKeep}
      />
    );
  }
  if (!view) return <Waiting title={t('title')} />;
  const { rules, turn, goal } = view;
  if (sheet === 'edit') {
    const onDone = (start?: Setup): void =>
      start ? show(playedBy({ rules, start, moves: [] }, names, starter)) : closeSheet();
    return <Editor rules={rules} starter={starter} from={view} onDone={onDone} />;
  }

  async function followBestLine(): Promise<void> {
    const asking = location.hash;
    const plies = (await ask('best_line', shown.game))?.answer?.plies ?? [];
    if (location.hash === asking) playOn(study, movesOf(plies));
  }

  const sides = { names, starter, turn };
  const seats = seatsFor(names, starter);
  const [headline, detail] = captionOf(shown, view, analysis?.value);
  const isLifting = turnKindOf(view) === 'slide' && !selected && !goal;
  const legend = isLifting ? t('legendSlide') : describeMarks(sides);
  const values = analysis && <MoveValues analysis={analysis} sides={sides} onMove={play} />;
  return (
    <Stage
      title={titleNaming(t('title'), rules)}
      class="analysis"
      ply={analysis && view.ply}
      announcement={
        refusal ?? (analysis ? sentences(describeLastMove(view, names), headline, detail) : '')
      }
      far={
        <div class="status">
          <h2>{headline || '…'}</h2>
          <p>{detail}</p>
        </div>
      }
      board={
        <Board
          {...view}
          names={names}
          looks={looksOf(seats)}
          selected={selected}
          onSelect={onSelect}
          onMove={attempt}
          notes={analysis && notesFor(analysis, sides, selected)}
        />
      }
      aside={
        <div class="analysis-lists">
          {values}
          <MoveList plies={whole?.answer.plies ?? []} seats={seats} shown={at} onPick={step} />
        </div>
      }
      near={
        <>
          <div class="status">
            {isUndoable && !refusal ? (
              <Button onClick={() => history.back()}>
                <Icon name="undo" />
                {t('undo')}
              </Button>
            ) : (
              <p class={classes(refusal && 'refusal')}>{refusal ?? legend}</p>
            )}
          </div>
          <div class="actions stack">
            <Stepper at={at} last={game.moves.length} onStep={step} />
            <div class="row">
              <Button disabled={view.outcome !== null} onClick={followBestLine}>
                {t('bestLine')}
              </Button>
              <Button onClick={() => openSheet('edit')}>{t('setUp')}</Button>
              <MoreButton />
            </div>
          </div>
        </>
      }
    >
      <AnalysisSheets study={study} view={view}>
        {values}
      </AnalysisSheets>
    </Stage>
  );
}

/** How the game ended, at its end, and elsewhere what the position is worth and who moves. */
function captionOf(shown: Played, view: View, value?: Value): [headline: string, detail: string] {
  const { names, starter, ending } = shown;
  const { turn, chooser, goal } = view;
  if (ending && !goal) {
    const { headline, detail } = describeEnding(ending, view, names, looksWhen(starter));
    return [headline, detail];
  }
  const mover = t(chooser === turn ? 'toMove' : 'chooses', {
    name: shortNames(names)[turn],
    chooser: shortNames(names)[chooser],
  });
  const headline = value ? describeValue(value, { names, starter, turn }) : '';
  return [headline, goal ? describeShape(goal.shape) : mover];
}
