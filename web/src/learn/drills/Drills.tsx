export const Drills = (): null => null;
