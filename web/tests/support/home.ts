// The home screen's buttons, for `press`. Their names go on to say how each stands.

export const PLAY = /^Play Two players/;
export const PARTY = /^Party (One phone or many|Pass one phone)$/;
export const BOTS = /^Bots Next: /;
export const FAR_AWAY = /^Far away /;
export const PUZZLES = /^Puzzles ./;
export const PROGRESS = /^(Progress$|Your progress: )/;

/** Two taps each, where there are rooms. */
export const ONE_PHONE = [PARTY, /^Party on one phone /] as const;
export const MANY_PHONES = [PARTY, /^Party on many phones /] as const;
