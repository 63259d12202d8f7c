import type { ComponentChildren } from 'preact';
import type { BySide } from '../../base/generated/rules';
import type { SeatView } from '../../game/table/seats';
import type { TableProps } from '../../game/table/Table';

/** What a room for two puts in place of a party's own parts of a table. */
export interface Slots
  extends Partial<Pick<TableProps, 'title' | 'tab' | 'headline' | 'hint' | 'you'>> {
  /** The buttons during a game, unless a call or an offer waits for its answer. */
  actions?: ComponentChildren;
  /** All the buttons under a finished game. */
  afterGame?: ComponentChildren;
  /** In place of a finished game's story. */
  remark?: ComponentChildren;
  /** The menu's buttons for the game on the board, in place of a draw and resigning. */
  menu?: ComponentChildren;
  /** Beside those, whichever they are. */
  alsoInMenu?: ComponentChildren;
  /** The menu's buttons for what lasts from one game to the next. */
  between?: ComponentChildren;
  switches?: ComponentChildren;
  seats?: (usual: BySide<SeatView>) => BySide<SeatView>;
  /** What the board shows for the moment. */
  view?: TableProps['view'];
  /** More sheets. */
  sheets?: ComponentChildren;
}
