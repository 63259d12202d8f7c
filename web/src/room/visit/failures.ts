import type { Limits, NameFault, RoomErrorCode } from '../../base/generated/party';
import { t as core } from '../../words/core';
import { joined } from '../../words/joining';
import { shortName } from '../../words/names';
import { t } from '../../words/room';
import type { Failure } from '../connection/connection';
import type { CodeFault } from './code';

/** Why something did not happen, in plain words. A newer server may send codes that have none. */
export function describeFailure(failure: Failure | { code: RoomErrorCode }): string {
  return wordsFor(failure) || t('failed.unknown');
}

export function describeNameFault(fault: NameFault, typed: string, limits?: Limits): string {
  if (fault === 'empty') return t('failed.name_empty');
  // Cutting a name takes long for a whole paragraph.
  const name = shortName([...typed].slice(0, 40).join(''));
  return fault === 'taken'
    ? t('name.taken', { name })
    : t('name.too_long', { name, limit: limits?.name_length ?? '' });
}

export function describeCodeFault(fault: CodeFault): string {
  if (fault.kind === 'letter') return t('code.letter', fault);
  if (fault.kind !== 'several') return t(`code.${fault.kind}`);
  return t('code.several', { codes: joined(fault.codes, 'disjunction') });
}

function wordsFor(failure: Failure | { code: RoomErrorCode }): string {
  if (failure.code === 'illegal_move') return core(`refused.${failure.reason}`);
  if ('limit' in failure) return t(`failed.${failure.code}`, failure);
  if ('least' in failure) return t(`failed.${failure.code}`, failure);
  return t(`failed.${failure.code}`);
}
