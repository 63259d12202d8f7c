import { isText, orNull, shaped } from '../base/storage/checks';
import { stored } from '../base/storage/stored';

/** The language that the person picked. Until then it is the browser's. */
export const picked = stored<{ tag: string | null }>({
  name: 'language',
  check: shaped({ tag: orNull(isText) }),
  fresh: { tag: null },
});
