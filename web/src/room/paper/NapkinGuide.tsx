import type { VNode } from 'preact';
import { t } from '../../words/party';
import './paper.css';

const LINES = [0, 1, 2, 3, 4, 5]
  .map((at) => `M10 ${10 + 16 * at}h80M${10 + 16 * at} 10v80`)
  .join('');
const coinsAt = (...cells: [number, number][]): string =>
  cells.map(([column, row]) => `M${18 + 16 * column} ${18 + 16 * row}h.1`).join('');

/** How to draw a board, and the way to the printed one. */
export function NapkinGuide(): VNode {
  return (
    <div class="napkin">
      <svg viewBox="0 0 100 100" aria-hidden="true" stroke-linecap="round">
        <rect
          x="1"
          y="1"
          width="98"
          height="98"
          rx="4"
          fill="#fff"
          stroke="#e6c88f"
          stroke-width="2"
        />
        <path d={LINES} stroke="#38329a" stroke-width="1.5" />
        <path d={coinsAt([1, 1], [3, 1], [1, 3], [3, 3])} stroke="#c7762b" stroke-width="12" />
        <path d={coinsAt([2, 2], [2, 1], [0, 0], [4, 2])} stroke="#8d949c" stroke-width="12" />
      </svg>
      <p>
        {t('paper.howTo')} <a href="#/print">{t('paper.print')}</a>
      </p>
    </div>
  );
}
