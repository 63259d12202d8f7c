import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Face } from '../../ui/Face';
import { Header } from '../../ui/Header';
import { t } from '../../words/about';
import { t as core } from '../../words/core';
import './about.css';

/** Only a server knows the version, and the screen is whole without it. */
function useVersion(): string | undefined {
  const [version, setVersion] = useState<string>();
  useLayoutEffect(() => {
    if (!import.meta.env.HAS_SERVER) return;
    fetch('healthz')
      .then((response) => response.json())
      .then((health) => setVersion(health.version))
      .catch(() => {});
  }, []);
  return version;
}

export function About(): VNode {
  const version = useVersion();
  return (
    <main class="about">
      <Header title={core('home.about')} />
      <div class="about-sign">
        <Face character={3} mood="joy" />
        <strong>{core('app.name')}</strong>
        <p class="soft">{core('home.tagline')}</p>
      </div>
      <section class="panel stack">
        <h2 class="caption-line">{t('game')}</h2>
        <p>{t('origin')}</p>
        <p>{t('solved')}</p>
      </section>
      <section class="panel stack">
        <h2 class="caption-line">{t('data')}</h2>
        <p>{t('kept')}</p>
        <a class="button" href="#/backup">
          {t('backup')}
        </a>
      </section>
      <footer class="soft fine">
        <a href="licenses.txt" target="_blank" rel="noopener">
          {t('licenses')}
        </a>
        {version && <span>{t('version', { version })}</span>}
      </footer>
    </main>
  );
}
