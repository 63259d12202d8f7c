import { type Blog, iframe, ONE_TO_GO, withBlog } from '../tests/support/blog';
import { expectPly, VERDICT } from './support/table';
import { test as base } from './support/test';

const test = base.extend<{ blog: Blog }>(withBlog);

test('a reader wins a game that another site has framed', async ({ launch, blog, server }) => {
  const phone = await launch('phone');
  const post = iframe(`${server.url}embed.html#bot=hot&amp;${ONE_TO_GO}`);
  await phone.goto(await blog.publish(post, 'localhost'));
  await phone.enterFrame();
  await expectPly(phone, 6);
  await phone.tap('[data-square=d2]');
  await phone.shows(VERDICT, 'You win!A 3×3 square');
});
