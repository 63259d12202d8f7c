import type { VNode } from 'preact';
import { openSheet } from '../../base/router';
import { EarlierGamesSheet } from '../../game/record/EarlierGames';
import { Button } from '../../ui/Button';
import { CellGroup } from '../../ui/CellGroup';
import { DrawnFace } from '../../ui/faces/DrawnFace';
import { GREETERS } from '../../ui/faces/greeters';
import type { Figure } from '../../ui/faces/shapes';
import { Icon } from '../../ui/Icon';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../words/core';
import { sheetWords } from '../../words/sheets';
import { ROOMS_AT } from '../offline/rooms';
import { CardLink } from './CardLink';
import { type Card, idOf } from './card';
import './home-sheets.css';

const GUESTS = [GREETERS.taco, GREETERS.onion, GREETERS.lime];

interface WayProps {
  href: string;
  /** The faces on each phone in its picture. */
  phones: Figure[][];
  title: string;
  help: string;
}

function PartyWay({ href, phones, title, help }: WayProps): VNode {
  return (
    <a class="choice party-way" href={href}>
      <span class="party-phones">
        {phones.map((figures, at) => (
          <span key={at}>
            {figures.map((figure, place) => (
              <DrawnFace key={place} figure={figure} />
            ))}
          </span>
        ))}
      </span>
      <span class="choice-words">
        {title} <small>{help}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}

function link(href: string, words: string): VNode {
  return (
    <a class="button" href={href}>
      {words}
    </a>
  );
}

/** The sheets `waiting`, `party`, `learn` and `earlier`. */
export function HomeSheets({ cards }: { cards: Card[] }): VNode {
  return (
    <>
      <Sheet name="waiting" title={sheetWords('home.own')}>
        <div class="home-waiting">
          {cards.map((card) => (
            <CardLink key={idOf(card)} card={card} />
          ))}
        </div>
      </Sheet>
      <Sheet name="party" title={t('home.partyTile')}>
        <PartyWay
          href="#/party"
          phones={[GUESTS]}
          title={t('home.onePhone')}
          help={sheetWords('home.onePhoneHelp')}
        />
        <PartyWay
          href={`${ROOMS_AT}#/host`}
          phones={GUESTS.map((guest) => [guest])}
          title={sheetWords('home.host')}
          help={sheetWords('home.hostHelp')}
        />
      </Sheet>
      <Sheet name="learn" title={t('home.learnSheet')}>
        <CellGroup title={sheetWords('home.basics')}>
          <a class="choice home-tutorial" href="#/learn">
            <DrawnFace figure={GREETERS.corn} />
            <span class="choice-words">{sheetWords('home.learn')}</span>
            <Icon name="next" />
          </a>
          {link('#/rules', t('rules.title'))}
        </CellGroup>
        <CellGroup title={sheetWords('home.better')}>
          {link('#/guide', sheetWords('home.guide'))}
          {link('#/analysis', sheetWords('home.analysis'))}
        </CellGroup>
        <CellGroup title={sheetWords('home.own')}>
          {link('#/progress', t('home.progress'))}
          <Button onClick={() => openSheet('earlier')}>{t('earlier.title')}</Button>
        </CellGroup>
      </Sheet>
      <EarlierGamesSheet />
    </>
  );
}
