import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../base/engine/ask';
import { useReply } from '../../base/engine/useReply';
import type { Move, Setup } from '../../base/generated/rules';
import { usePlace } from '../../base/router';
import { Board, useSelection } from '../../game/board/Board';
import { movesOf } from '../../game/record/played';
import { titleUnder } from '../../game/rules/house-rules';
import { MoreButton } from '../../game/table/buttons';
import { describeLastMove, describeShape, turnKindOf } from '../../game/table/describe';
import { MoveList } from '../../game/table/MoveList';
import { Stage } from '../../game/table/Stage';
import { Stepper } from '../../game/table/Stepper';
import { seatsFor } from '../../game/table/seats';
import { useGame } from '../../game/table/useGame';
import { DamagedGame } from '../../game/trouble/DamagedGame';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Waiting } from '../../ui/Waiting';
import { t } from '../../words/analysis';
import { t as core } from '../../words/core';
import { sentences } from '../../words/joining';
import { AnalysisSheets } from './AnalysisSheets';
import { Editor } from './Editor';
import { MoveValues } from './MoveValues';
import { show, shownPart, studyIn } from './study';
import { describeValue, notesFor, plainNames } from './values';
import './analysis.css';

/** Any position, with the exact result of every move. */
export function AnalysisBoard(): VNode {
  const study = studyIn(usePlace().query);
  const { game, at } = study;
  const shown = shownPart(study);
  /** A move that the line already has keeps the rest of the line. */
  const play = (move: Move): void =>
    show(game.moves[at] === move ? game : { ...game, moves: [...shown.moves, move] }, at + 1);

  const { view, settled, refusal, attempt } = useGame(shown, play);
  const whole = useReply('game', game);
  const asked = view && settled ? { rules: view.rules, position: view.position } : null;
  const analysis = useReply('analyze', asked)?.answer;
  const [selected, onSelect] = useSelection(`${view?.rules} ${view?.position}`);
  const [isEditing, setEditing] = useState(false);

  if (whole?.error) {
    const onKeep = (moves: Move[]): void => show({ ...game, moves });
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
  const { rules, turn, chooser, goal } = view;
  if (isEditing) {
    const onDone = (start?: Setup): void => {
      if (start) show({ rules, start, moves: [] });
      setEditing(false);
    };
    return <Editor rules={rules} from={view} onDone={onDone} />;
  }

  async function followBestLine(): Promise<void> {
    const asking = location.hash;
    const plies = (await ask('best_line', shown))?.answer?.plies ?? [];
    const moves = [...shown.moves, ...movesOf(plies)];
    if (location.hash === asking) show({ ...game, moves }, Math.min(at + 1, moves.length));
  }

  const names = plainNames();
  const headline = analysis ? describeValue(analysis.value, turn) : '';
  const mover = t(chooser === turn ? 'toMove' : 'chooses', {
    name: names[turn],
    chooser: names[chooser],
  });
  const detail = goal ? describeShape(goal.shape) : mover;
  const legend = t(turnKindOf(view) === 'slide' && !selected && !goal ? 'legendSlide' : 'legend');
  const values = analysis && <MoveValues analysis={analysis} turn={turn} onMove={play} />;
  const seats = seatsFor(names, 'gold');
  return (
    <Stage
      title={titleUnder(t('title'), rules)}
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
          selected={selected}
          onSelect={onSelect}
          onMove={attempt}
          notes={analysis && notesFor(analysis, turn, selected)}
        />
      }
      aside={
        <div class="analysis-lists">
          {values}
          <MoveList
            plies={whole?.answer.plies ?? []}
            seats={seats}
            shown={at}
            onPick={(to) => show(game, to)}
          />
        </div>
      }
      near={
        <>
          <div class="status">
            <p class={classes(refusal && 'refusal')}>{refusal ?? legend}</p>
          </div>
          <div class="actions stack">
            <Stepper at={at} last={game.moves.length} onStep={(to) => show(game, to)} />
            <div class="row">
              <Button disabled={view.outcome !== null} onClick={followBestLine}>
                {t('bestLine')}
              </Button>
              <Button onClick={() => setEditing(true)}>{t('setUp')}</Button>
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
