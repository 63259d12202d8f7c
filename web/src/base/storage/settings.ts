import { isFlag, shaped } from './checks';
import { stored } from './stored';

interface Settings {
  sound: boolean;
  faceToFace: boolean;
  /** Warnings and hints, in games on this device. */
  help: boolean;
}

export const settings = stored<Settings>({
  name: 'settings',
  check: shaped({ sound: isFlag, faceToFace: isFlag, help: isFlag }),
  fresh: { sound: true, faceToFace: false, help: false },
});
