/** What a link's fragment says. */
export interface Link {
  /** The parts of the path: `['room', 'KZRMT']` for `#/room/KZRMT`. */
  path: string[];
  query: URLSearchParams;
}

/** What a link takes along from the sentence around it. Chinese and Japanese leave it no space. */
const PUNCTUATION = /[\p{Po}\p{Pe}\p{Pi}\p{Pf}\p{Z}>_`~]*([\u3001-\u9fff].*)?$/u;
/** Fields whose own text may end in punctuation. */
const FREE_TEXT = ['x', 'o', 'start'];

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Reads a fragment, without its `#`, as a chat app may have left it: escaped once more, or with
 * punctuation or a tracking field at its end.
 */
export function readLink(fragment: string): Link {
  const whole = fragment.includes('?') ? fragment : unescaped(fragment);
  const [path = '', ...fields] = whole.replace(/&(amp;|#0?38;)+/g, '&').split(/&|\?(?=\w+=|$)/);
  const entries = [...new URLSearchParams(fields.join('&'))];
  const trimmed = entries.map(([name, value]) => [
    name,
    FREE_TEXT.includes(name) ? value : value.replace(PUNCTUATION, ''),
  ]);
  const parts = path.replace(/\?.*/, '').replace(PUNCTUATION, '').split('/').filter(Boolean);
  return {
    path: parts.map((part, at) => (at === 0 ? part.toLowerCase() : part)),
    query: new URLSearchParams(trimmed),
  };
}
