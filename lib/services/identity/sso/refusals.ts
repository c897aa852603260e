import { AppError } from "@/lib/core/errors";

/** Only the code travels in the sign-in page's address, so a link cannot make the page say anything else. */
const REFUSALS = {
  email_unverified: "Your provider has not verified your email address, so the hub cannot tell who you are.",
  email_missing: "Your provider sent no email address, so the hub cannot tell who you are. Ask an admin.",
  account_not_managed:
    "That Google account is not managed by an organisation that this hub allows. Choose your work account.",
  domain_not_allowed: "Your email address is not in a domain that this hub allows.",
  not_invited: "You have no account here yet. Ask a team's owner for an invitation link.",
  account_disabled: "Your account is suspended. Ask an admin of this hub.",
  identity_conflict:
    "Your address belongs to an account that uses another sign-in at this provider. Ask an admin.",
  other_address:
    "The provider knows you by another address than this account has, so nothing was connected. Choose the matching account there, or correct your address here.",
  wrong_email: "This invitation is for another email address.",
  link_invalid: "This invitation has expired, was withdrawn or was already used. Ask for a new one.",
  not_set_up: "This hub has no admin yet.",
  cancelled:
    "The provider did not let you through. You may have cancelled, or may not be assigned to this hub there.",
  expired: "That attempt has expired, or began in another browser. Try again.",
  provider_failed:
    "The sign-in provider did not answer as it should. Admins can see why on the hub's admin page.",
};

export type RefusalCode = keyof typeof REFUSALS;

export function refusal(code: RefusalCode): AppError {
  return new AppError("forbidden", code, REFUSALS[code]);
}

export function explainRefusal(code: string): string {
  return Object.hasOwn(REFUSALS, code) ? REFUSALS[code as RefusalCode] : "Signing in failed. Try again.";
}

export const CLAIMED =
  'Nobody had confirmed that this account\'s address was yours, so your first single sign-on ended its password, API tokens and pull keys. Your teams and packages are as before. Connect your harnesses again, and run "skillcrib login" in your terminals.';
