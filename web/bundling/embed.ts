import { build, type Plugin, type Rolldown } from 'vite';

const PAGE = 'embed.html';
/** The ways to a browser's stored data, and to the history that a frame shares with its host. */
const FORBIDDEN =
  /\b(localStorage|sessionStorage|indexedDB|cookieStore|serviceWorker|pushState)\b|\bcaches\.|\bdocument\.cookie\b/;

type File = Rolldown.OutputAsset | Rolldown.OutputChunk;

/** Whether nothing but `embed.html` needs this file of the bundle. */
export function isForEmbedOnly(file: File | undefined): boolean {
  return file?.type === 'asset' && file.originalFileNames.includes(PAGE);
}

/** Fails the build if the code can reach stored data, by whatever chain of imports. */
export function refuseStorage({ code, modules }: Rolldown.OutputChunk): void {
  const found = FORBIDDEN.exec(code)?.[0];
  if (!found) return;
  const users = Object.keys(modules).filter((id) => modules[id]?.code?.includes(found));
  throw new Error(`${PAGE} may not use ${found}, but has it from ${users.join(', ')}`);
}

/** A sandbox that stops the script must still get the styles, which show the words that say so. */
function withPlainStyles(html: string): string {
  return html.replace('rel="stylesheet" crossorigin', 'rel="stylesheet"');
}

/**
 * Adds `embed.html`. It is bundled apart, since a second entry would cut the main page's first load
 * into pieces. Fonts, translations and the engine come out under the same names, and are shared.
 */
export function embedPage(mode: string): Plugin {
  return {
    name: 'embed-page',
    // That leaves it out of its own build.
    apply: (config) => config.build?.write !== false,
    async generateBundle(_, bundle) {
      const { output } = (await build({
        mode,
        logLevel: 'warn',
        build: { write: false, rolldownOptions: { input: PAGE } },
      })) as Rolldown.RolldownOutput;
      for (const file of output) {
        const { fileName } = file;
        if (file.type === 'chunk') refuseStorage(file);
        if (fileName in bundle) continue;
        const content = file.type === 'chunk' ? file.code : file.source;
        const source = fileName === PAGE ? withPlainStyles(`${content}`) : content;
        this.emitFile({ type: 'asset', fileName, originalFileName: PAGE, source });
      }
    },
    // After the plugins that add files of their own.
    enforce: 'post',
  };
}
