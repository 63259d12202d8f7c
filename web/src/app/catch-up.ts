import { catchUp } from '../game/progress/catching-up';
import { takeInEarlier } from '../game/progress/from-earlier';
import { visits } from '../room/connection/keys';

export function catchUpWithAll(): void {
  takeInEarlier(visits.get().name);
  catchUp();
}
