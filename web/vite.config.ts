import { defineConfig } from 'vite';
import { embedPage } from './bundling/embed.ts';
import { offlineApp } from './bundling/offline.ts';
import { precompress } from './bundling/precompress.ts';
import { previewAt } from './bundling/preview.ts';
import { translationsWithoutKeys } from './bundling/translations.ts';
import { newUnitsAsVariables } from './bundling/units.ts';

const server = process.env.TOSTADAS_SERVER ?? 'http://127.0.0.1:5544';
// `cargo xtask site` sets these three, and the mode `site` for a bundle that no binary will serve.
const { TOSTADAS_WASM: wasm, TOSTADAS_ROOMS_URL: rooms, TOSTADAS_SITE_URL: site } = process.env;

export default defineConfig(({ mode }) => ({
  // Relative links let the page live under any path.
  base: './',
  plugins: [
    translationsWithoutKeys(),
    wasm ? offlineApp(wasm) : null,
    embedPage(mode),
    site ? previewAt(site) : null,
    mode === 'site' ? null : precompress(),
  ],
  define: {
    'import.meta.env.ENGINE_FILE': '""',
    'import.meta.env.PARTY_FILE': '""',
    'import.meta.env.HAS_SERVER': mode !== 'site',
    'import.meta.env.ROOMS_URL': JSON.stringify(rooms ?? ''),
  },
  css: { postcss: { plugins: [newUnitsAsVariables] } },
  build: {
    // `src/app/cannot-start.css` turns away older ones.
    // iOS needs prefixes that the desktop's Safari does not.
    target: ['chrome87', 'firefox103', 'safari15.4', 'ios15.4'],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // Safari remembers a failed preload even through a reload: WebKit bug 270357.
    modulePreload: false,
  },
  server: {
    host: '127.0.0.1',
    proxy: { '/internal': server, '/api': { target: server, ws: true } },
  },
}));
