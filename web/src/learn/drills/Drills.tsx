export { Waiting as Drills } from '../../ui/Waiting';
