import { isCount, shaped } from '../../base/storage/checks';
import { stored } from '../../base/storage/stored';

/** The tutorial's step to resume at, from 0. */
export const progress = stored<{ step: number }>({
  name: 'tutorial',
  check: shaped({ step: isCount }),
  fresh: { step: 0 },
});
