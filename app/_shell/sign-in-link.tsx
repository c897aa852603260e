"use client";

import { usePathname } from "next/navigation";
import { ButtonLink } from "../_components/button";
import { signInPath } from "../_http/paths";

export function SignInLink() {
  const pathname = usePathname();
  if (/^\/(sign-in|setup|invite)\b/.test(pathname)) return null;
  // Someone who has signed in has no use for the pages that recover a password.
  const next = /^\/(forgot-password|reset)\b/.test(pathname) ? "/" : pathname;
  return (
    <ButtonLink small href={signInPath(next)}>
      Sign in
    </ButtonLink>
  );
}
