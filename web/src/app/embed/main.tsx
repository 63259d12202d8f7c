import { render } from 'preact';
import '../../ui/theme.css';
import '../../ui/controls.css';
import { ignoreStrayDoubleTaps } from '../../ui/double-tap';
import { startLanguage } from '../../words/language';
import { keepTranslatedTextLive } from '../translated';
import { Embed } from './Embed';
import '../cannot-start.css';
import './embed.css';

startLanguage();
ignoreStrayDoubleTaps();
keepTranslatedTextLive();
render(<Embed />, document.getElementById('app') ?? document.body);
