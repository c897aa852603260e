/** Why the only person on a hub approves their own version. */
export const ONLY_PERSON_REASON = "The only person on this hub.";
