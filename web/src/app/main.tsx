import { render } from 'preact';
import '../ui/theme.css';
import '../ui/controls.css';
import { ignoreStrayDoubleTaps } from '../ui/double-tap';
import { keepFocus } from '../ui/focus';
import { App } from './App';
import { startOffline } from './offline/start';
import { keepTranslatedTextLive } from './translated';
import './cannot-start.css';

ignoreStrayDoubleTaps();
keepFocus();
keepTranslatedTextLive();
startOffline();
render(<App />, document.getElementById('app') ?? document.body);
