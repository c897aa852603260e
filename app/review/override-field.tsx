"use client";

import { type ComponentProps, createContext, useContext } from "react";
import { TextField } from "@/app/_components/fields";
import { ONLY_PERSON_REASON } from "@/lib/core/access/only-person";

const Alone = createContext(false);

export function WhenAlone(props: ComponentProps<typeof Alone>) {
  return <Alone {...props} />;
}

/** An admin's reason for approving their own version. The only person on a hub need not think of one. */
export function OverrideField(props: Omit<ComponentProps<typeof TextField>, "name">) {
  if (useContext(Alone)) return <input type="hidden" name="override" value={ONLY_PERSON_REASON} />;
  return <TextField name="override" {...props} />;
}
