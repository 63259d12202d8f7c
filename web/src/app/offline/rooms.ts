/** What goes before the link to a room's screen, or `null` where no rooms are offered. */
export const ROOMS_AT = import.meta.env.HAS_SERVER ? '' : import.meta.env.ROOMS_URL || null;
