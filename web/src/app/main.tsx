import { render } from 'preact';
import '../ui/theme.css';
import '../ui/controls.css';
import { ignoreStrayDoubleTaps } from '../ui/double-tap';
import { App } from './App';
import { startOffline } from './offline/start';

ignoreStrayDoubleTaps();
startOffline();
render(<App />, document.getElementById('app') ?? document.body);
