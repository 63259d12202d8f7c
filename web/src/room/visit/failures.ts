import type { RoomErrorCode } from '../../base/generated/party';
import { t as core } from '../../words/core';
import { t } from '../../words/room';
import type { Failure } from '../connection/connection';

/** Why something did not happen, in plain words. A newer server may send codes that have none. */
export function describeFailure(failure: Failure | { code: RoomErrorCode }): string {
  return wordsFor(failure) || t('failed.unknown');
}

function wordsFor(failure: Failure | { code: RoomErrorCode }): string {
  if (failure.code === 'illegal_move') return core(`refused.${failure.reason}`);
  if ('limit' in failure) return t(`failed.${failure.code}`, failure);
  if ('least' in failure) return t(`failed.${failure.code}`, failure);
  return t(`failed.${failure.code}`);
}
