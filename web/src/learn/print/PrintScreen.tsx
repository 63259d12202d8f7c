import type { VNode } from 'preact';
import { Diagram } from '../../game/board/Diagram';
import { RuleShapes, RuleSteps } from '../../game/rules/RulePictures';
import { Button } from '../../ui/Button';
import { Header } from '../../ui/Header';
import { Piece } from '../../ui/Piece';
import { t as core } from '../../words/core';
import { t } from '../../words/print';
import './print.css';

/** The board, the pieces and the rules on one sheet. */
export function PrintScreen(): VNode {
  return (
    <main class="print-screen">
      <div class="print-controls stack">
        <Header title={t('title')} />
        <Button primary onClick={() => window.print()}>
          {t('print')}
        </Button>
        <p class="soft">{t('help')}</p>
        <div class="quiet-buttons">
          <a class="button" href="#/puzzles/sheet">
            {t('class')}
          </a>
        </div>
      </div>
      <article class="paper">
        <div class="paper-layout">
          <div class="paper-title">
            <h2>{core('app.name')}</h2>
            <p>{core('home.tagline')}</p>
          </div>
          <Diagram pieces={{ x: [], o: [] }} label={t('board')} />
          <div class="paper-steps">
            <RuleSteps />
            <p>{t('win')}</p>
          </div>
          <RuleShapes goals="tostadas" />
          <div class="paper-pieces">
            <p>{t('cut')}</p>
            {(['gold', 'blue'] as const).flatMap((look) =>
              [1, 2, 3, 4].map((number) => <Piece key={`${look}${number}`} look={look} />),
            )}
          </div>
        </div>
      </article>
    </main>
  );
}
