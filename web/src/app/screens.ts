import type { ComponentType } from 'preact';
import { lazy } from '../game/trouble/lazy';
import { LocalGame } from '../play/two-players/LocalGame';
import { Home } from './home/Home';

/** The static site leaves out their code, and has one screen in place of them all. */
const roomScreens: [string, ComponentType][] = import.meta.env.HAS_SERVER
  ? [
      ['host', lazy(() => import('../room/arriving/HostScreen'), 'HostScreen')],
      ['invite', lazy(() => import('../room/far-away/InviteScreen'), 'InviteScreen')],
      ['find', lazy(() => import('../room/FindScreen'), 'FindScreen')],
      ['join', lazy(() => import('../room/arriving/JoinScreen'), 'JoinScreen')],
      ['room', lazy(() => import('../room/RoomScreen'), 'RoomScreen')],
      ['cards', lazy(() => import('../room/finale/KeptCards'), 'CardsScreen')],
      ['screen', lazy(() => import('../room/big-screen/BigScreen'), 'BigScreen')],
    ]
  : ['host', 'invite', 'find', 'join', 'room', 'cards', 'screen'].map((name) => [
      name,
      lazy(() => import('./offline/NoRooms'), 'NoRooms'),
    ]);

/** The screens, by the first part of their path, or the first two. Links to them must keep working. */
export const screens = new Map<string, ComponentType>([
  ['', Home],
  ['play', LocalGame],
  ['replay', lazy(() => import('../play/replay/Replay'), 'Replay')],
  ['rules', lazy(() => import('../play/two-players/RulesScreen'), 'RulesScreen')],
  ['far', lazy(() => import('./far/FarScreen'), 'FarScreen')],
  ['turn', lazy(() => import('../play/by-link/TurnScreen'), 'TurnScreen')],
  ['bot', lazy(() => import('../play/bots/BotScreen'), 'BotScreen')],
  ['party', lazy(() => import('../room/one-phone/PartyScreen'), 'PartyScreen')],
  ['print', lazy(() => import('../learn/print/PrintScreen'), 'PrintScreen')],
  ['review', lazy(() => import('../learn/review/Review'), 'Review')],
  ['puzzles', lazy(() => import('../learn/puzzles/Puzzles'), 'Puzzles')],
  ['puzzles/rush', lazy(() => import('../learn/rush/Rush'), 'Rush')],
  ['puzzles/sheet', lazy(() => import('../learn/classroom/TeacherScreen'), 'TeacherScreen')],
  ['puzzles/class', lazy(() => import('../learn/classroom/PupilScreen'), 'PupilScreen')],
  ['progress', lazy(() => import('../learn/progress/Progress'), 'Progress')],
  ['progress/practice', lazy(() => import('../learn/drills/Drills'), 'Drills')],
  ['learn', lazy(() => import('../learn/tutorial/Tutorial'), 'Tutorial')],
  ['analysis', lazy(() => import('../learn/analysis/AnalysisBoard'), 'AnalysisBoard')],
  ['guide', lazy(() => import('../learn/guide/Guide'), 'Guide')],
  ['backup', lazy(() => import('./backup/BackupScreen'), 'BackupScreen')],
  ['about', lazy(() => import('./about/About'), 'About')],
  ...roomScreens,
]);
