import type { Plugin } from 'vite';

/** The picture in a link's preview. Only previewers fetch it, so it is no part of the offline app. */
export const PREVIEW = 'preview.png';

/** Previewers need the picture's whole address. `site` ends in a slash. */
export function previewAt(site: string): Plugin {
  const address = new URL(PREVIEW, site).href.replaceAll('&', '&amp;');
  return {
    name: 'preview-address',
    transformIndexHtml: (html) =>
      html.replace(`content="${PREVIEW}"`, () => `content="${address}"`),
  };
}
