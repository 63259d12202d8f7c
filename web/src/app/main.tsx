import { render } from 'preact';
import '../ui/theme.css';
import '../ui/controls.css';
import { settings } from '../base/storage/settings';
import { ignoreStrayDoubleTaps } from '../ui/double-tap';
import { keepFocus } from '../ui/focus';
import { startSound } from '../ui/sound';
import { startLanguage } from '../words/language';
import { picked } from '../words/picked';
import { App } from './App';
import { startOffline } from './offline/start';
import { keepTranslatedTextLive } from './translated';
import './cannot-start.css';

startLanguage(picked);
const root = document.getElementById('app') ?? document.body;
// A static host sends no header against framing, so the page refuses for itself.
if (self === top) {
  startSound(() => settings.get().sound);
  ignoreStrayDoubleTaps();
  keepFocus();
  keepTranslatedTextLive();
  startOffline();
  render(<App />, root);
} else {
  import('./Framed').then(({ Framed }) => render(<Framed />, root));
}
