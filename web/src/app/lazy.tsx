export { lazy } from '../game/trouble/lazy';
