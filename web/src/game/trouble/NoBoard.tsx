import type { VNode } from 'preact';
import { embedWords } from '../../words/embed';
import { Trouble } from './Trouble';

interface Props {
  title: string;
  text: string;
  /** Where the app opens. */
  href?: string;
}

/** Says why a frame shows no board, and leads to the app in a new tab. */
export function NoBoard({ title, text, href = './' }: Props): VNode {
  const exit = (
    <a class="button primary" href={href} target="_blank" rel="noopener">
      {embedWords('open')}
    </a>
  );
  return <Trouble title={title} text={text} exit={exit} />;
}
