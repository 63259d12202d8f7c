import { expect, test } from '@playwright/test';
import { type CodeFault, findCode } from '../src/room/visit/code';

test('a code is found in whatever people type, paste or follow', { tag: '@quick' }, () => {
  const texts = [
    ' kzr - mt ',
    'K2RMT',
    'ＫＺＲＭＴ',
    '\u041aZR\u041c\u0422',
    '\u043azr\u043c\u0442',
    '\u039a\u0396R\u039c\u03a4',
    'KZ\u200bRMT',
    'Code: KZRMT',
    'Code: K Z R M T',
    'Code:%20KZRMT',
    'It’s “kzr-mt”, see you at 8:55 CST!',
    'KZRMT, I said KZRMT',
    'Party KZRMT · Tostadas',
    '邀请码是KZRMT。',
    'Код \u041aZR\u041c\u0422',
    'KZRMT&fbclid=abc',
    'Join us at http://192.168.1.20:5544/r/KZRMT tonight',
    'Bring CHPSS (https://party.test/r/KZRMT).',
    'https://party.test:25582/KZRMT',
    'https://party.test/%23/room/KZRMT',
    'https://party.test/#/screen/kzrmt',
    'https://party.test/#/room/KZRMT/table/2?host=bcdfh',
    'https://mail.test/?url=https%3A%2F%2Fparty.test%2Fr%2FKZRMT&data=bcdfh',
  ];
  for (const text of texts) expect(findCode(text), text).toBe('KZRMT');
  expect(findCode('https')).toBe('HTTPS');
});

test('text with no one clear code gives the reason, and no guess', { tag: '@quick' }, () => {
  const faults: [string, CodeFault][] = [
    ['', { kind: 'length' }],
    ['KZRMTB', { kind: 'length' }],
    ['Code: KZRM', { kind: 'length' }],
    ['https://party.test/r/KZRM?s', { kind: 'length' }],
    ['Code: KZRMA', { kind: 'letter', letter: 'A' }],
    ['KZ\u042fMT', { kind: 'letter', letter: '\u042f' }],
    ['it’s KZRM', { kind: 'none' }],
    ['see you at https://party.test:25582', { kind: 'none' }],
    ['https://party.test/r/KZRMTthanks', { kind: 'none' }],
    ['KZRMT or BCDFH', { kind: 'several', codes: ['KZRMT', 'BCDFH'] }],
    ['party.test/r/KZRMT, no, party.test/r/BCDFH', { kind: 'several', codes: ['KZRMT', 'BCDFH'] }],
  ];
  for (const [text, fault] of faults) expect(findCode(text), text).toEqual(fault);
});
