import { expect, test } from '@playwright/test';
import { readLink } from '../src/base/link';

const MANGLED = [
  ['/puzzles.', 'puzzles', ''],
  ['/Puzzles/practice),', 'puzzles/practice', ''],
  ['/puzzles%E3%80%82', 'puzzles', ''],
  ['/puzzles?', 'puzzles', ''],
  ['/room/KZRMT&fbclid=abc', 'room/KZRMT', 'fbclid=abc'],
  ['/replay?moves=c3.c2.b2)', 'replay', 'moves=c3.c2.b2'],
  ['/replay?moves=c3&end=1-0.resignation%E3%80%82', 'replay', 'moves=c3&end=1-0.resignation'],
  ['/replay?moves=c3.c2?utm_source=chat', 'replay', 'moves=c3.c2&utm_source=chat'],
  ['/replay?x=Ana&amp;moves=c3%E2%80%9D', 'replay', 'x=Ana&moves=c3'],
  ['%2Freplay%3Fx%3DA%2526B%26moves%3Dc3', 'replay', 'x=A%26B&moves=c3'],
  ['/bot?level=hot!', 'bot', 'level=hot'],
  // Names keep their own punctuation, and a slide that was cut short does not become a drop.
  ['/replay?x=Who?&moves=c3-&o=J.R.', 'replay', 'x=Who%3F&moves=c3-&o=J.R.'],
];

test('a link reads the same after a chat app has had it', { tag: '@quick' }, () => {
  for (const [fragment = '', ...meant] of MANGLED) {
    const { path, query } = readLink(fragment);
    expect([path.join('/'), `${query}`], fragment).toEqual(meant);
  }
});
