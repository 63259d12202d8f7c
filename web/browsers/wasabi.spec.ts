import { attempt, expectPly, piecesOf, VERDICT } from './support/table';
import { expect, test } from './support/test';

/** Wasabi is to move. Only e2 wins, in 57 plies, which nothing but the solver can see. */
const DEEP_WIN = '#/bot?level=wasabi&side=o&moves=b5.d4.e5.a1';

/** Runs in the page. Notes each reply that comes from a worker. */
function overhearWorkers(): void {
  const replies = new Set<string>();
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, job: unknown): void {
    this.addEventListener('message', ({ data }) => replies.add(data?.reply), { once: true });
    post.call(this, job);
  };
  Object.assign(window, { replies });
}

test('Wasabi wins from the worker, and the server is not asked', async ({
  launch,
  offlineServer,
}) => {
  const phone = await launch('phone');
  await phone.goto(offlineServer.url);
  await phone.evaluate(overhearWorkers);
  await phone.goto(offlineServer.url + DEEP_WIN);
  await expectPly(phone, 5);
  await expect.poll(() => piecesOf(phone, 'blue')).toBe('b5 e2 e5');
  await attempt(phone, 'c3');
  await phone.shows(VERDICT, 'Wasabi wins!A 4×4 square');

  const { replies, fetched } = await phone.evaluate(() => ({
    replies: [...Reflect.get(window, 'replies')].map((reply) => JSON.parse(reply)),
    fetched: performance.getEntriesByType('resource').map(({ name }) => name),
  }));
  expect(replies.flatMap((reply) => reply.bot_move?.move ?? [])).toEqual(['e2', 'b2']);
  expect(fetched).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(fetched).not.toContainEqual(expect.stringContaining('/internal/'));
});
