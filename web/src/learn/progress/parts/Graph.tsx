import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../../../ui/classes';
import { t } from '../../../words/progress';
import { formatDate } from './format';
import { skipTo, useSkipped } from './Paged';
import './graph.css';

export interface Point {
  time: number;
  value: number;
}

/** A level to compare with. */
export interface Guide {
  value: number;
  label: ComponentChildren;
}

interface Props {
  /** The oldest first. They stand evenly, so that a pause leaves no hole. */
  points: Point[];
  /** From the lowest. Those that enclose the points are drawn. */
  guides: Guide[];
  format?: (value: number) => string;
  /** A value for each point, of which the line is the trend. */
  dots?: number[];
  /** Whether it steers the `Paged` list of the same points. */
  steers?: boolean;
}

/** More would only blur the line. */
const MOST_POINTS = { glance: 40, steering: 400 };

/** At most so many places in a list, evenly spread from its first to its last. */
function spread(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, at) => Math.round((at * (length - 1)) / (count - 1)));
}

function enclosing(guides: Guide[], values: number[]): Guide[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const below = guides.filter(({ value }) => value <= low).length;
  const under = guides.filter(({ value }) => value < high).length;
  return guides.slice(Math.max(0, below - 1), under + 1);
}

/** A line over time. One point is no line, and draws nothing. */
export function Graph({ points, guides, format = String, dots, steers }: Props): VNode | null {
  const newest = points.length - 1;
  const skipped = useSkipped(points.length);
  const marked = steers ? newest - skipped : newest;
  const [first, last, mark] = [points[0], points[newest], points[marked]];
  if (!first || !last || !mark || newest === 0) return null;

  const values = points.map(({ value }) => value);
  const shown = enclosing(guides, [...values, ...(dots ?? [])]);
  const all = [...values, ...shown.map(({ value }) => value)];
  const [low, high] = [Math.min(...all) - 1, Math.max(...all) + 1];
  const y = (value: number): string => ((100 * (high - value)) / (high - low)).toFixed(1);
  const x = (at: number): string => ((100 * at) / newest).toFixed(2);
  const places = spread(points.length, steers ? MOST_POINTS.steering : MOST_POINTS.glance);
  const line = `M${places.map((at) => `${x(at)} ${y(values[at] ?? low)}`).join('L')}`;
  const [start, end] = [formatDate(first.time), formatDate(last.time)];
  const ends = { first: format(first.value), last: format(last.value), start, end };

  const pickAt = ({ currentTarget, clientX }: MouseEvent): void => {
    const { right, width } = (currentTarget as Element).getBoundingClientRect();
    skipTo(Math.round((newest * (right - clientX)) / width));
  };
  return (
    <div class={classes('graph', steers && 'steers', places.length > 80 && 'dense')}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider does the same */}
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('graph.label', ends)}
        onClick={steers ? pickAt : undefined}
      >
        {!dots && <path class="graph-area" d={`${line}V100H0z`} />}
        <path class="graph-guides" d={shown.map(({ value }) => `M0 ${y(value)}H100`).join('')} />
        {dots && (
          <path
            class="graph-dots"
            d={places.map((at) => `M${x(at)} ${y(dots[at] ?? low)}h.01`).join('')}
          />
        )}
        <path class="graph-line" d={line} />
        <path class="graph-mark" d={`M${x(marked)} ${y(mark.value)}h.01`} />
      </svg>
      <div class="graph-labels" aria-hidden="true">
        {shown.map(({ value, label }) => (
          <span key={value} style={{ top: `${y(value)}%` }}>
            {label}
          </span>
        ))}
      </div>
      {steers && (
        <input
          type="range"
          max={newest}
          value={marked}
          aria-label={t('graph.pick')}
          aria-valuetext={t('graph.picked', {
            value: format(mark.value),
            date: formatDate(mark.time),
          })}
          onInput={(event) => skipTo(newest - event.currentTarget.valueAsNumber)}
        />
      )}
      <p class="graph-dates" aria-hidden="true">
        <span>{start}</span>
        <span>{end !== start && end}</span>
      </p>
    </div>
  );
}
