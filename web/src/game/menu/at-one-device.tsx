// What the menu of a game offers when both players are at this device.

import type { VNode } from 'preact';
import type { BySide, Side, View } from '../../base/generated/rules';
import { closeSheetThen } from '../../base/router';
import { useSignal } from '../../base/signal';
import { settings } from '../../base/storage/settings';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { askFirst } from '../../ui/question';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { SIDES } from '../board/geometry';
import { describeTask } from '../table/describe';
import { shortNames } from '../table/seats';

/** A draw is suggested once a position has come this many times. */
const REPETITIONS = 3;

/** The hint that suggests a draw, if the game is going round in circles. */
export function drawHint(view: View, names: BySide<string>): string | undefined {
  if (view.repetitions < REPETITIONS) return undefined;
  return `${describeTask(view, names, null)} ${t('turn.repeated')}`;
}

export function askForDraw(agree: () => unknown): void {
  const question = {
    title: t('menu.draw'),
    text: t('draw.question'),
    action: t('draw.agree'),
    refusal: t('draw.playOn'),
  };
  askFirst(question, agree);
}

export function FaceToFaceSwitch(): VNode {
  const { faceToFace } = useSignal(settings);
  return (
    <Choice
      label={t('menu.faceToFace')}
      checked={faceToFace}
      onChange={(faceToFace) => settings.update({ faceToFace })}
    />
  );
}

interface ResignProps {
  names: BySide<string>;
  /** Left out while nobody can. */
  onResign?: (side: Side) => void;
}

/** The sheet `resign`. */
export function ResignSheet({ names, onResign }: ResignProps): VNode {
  return (
    <Sheet name="resign" title={t('resign.title')}>
      {SIDES.map((side) => (
        <Button
          key={side}
          disabled={!onResign}
          onClick={() => closeSheetThen(() => onResign?.(side))}
        >
          <span class="one-line">{t('resign.by', { name: shortNames(names)[side] })}</span>
        </Button>
      ))}
    </Sheet>
  );
}
