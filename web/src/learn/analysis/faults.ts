import type { Fault } from '../../base/generated/engine';
import { pieceNames } from '../../game/record/played';
import type { Look } from '../../ui/Piece';
import { t } from '../../words/analysis';
import { t as core } from '../../words/core';

export function faultReason({ code, reason }: Fault, starter: Look = 'gold'): string {
  return reason ? core(`refused.${reason}`) : t(`fault.${code}`, pieceNames(starter));
}

/** Why a pasted text cannot be read, and where. */
export function describeFault(fault: Fault): string {
  const { code, line, token } = fault;
  const reason = faultReason(fault);
  if (code === 'no_game' || code === 'not_text') return reason;
  return token === null
    ? t('fault.line', { line, reason })
    : t('fault.at', { line, token, reason });
}
