import type { VNode } from 'preact';
import { usePlace } from '../../base/router';
import { Daily } from './Daily';
import { Practice } from './Practice';
import './puzzles.css';

export function Puzzles(): VNode {
  return usePlace().path[1] === 'practice' ? <Practice /> : <Daily />;
}
