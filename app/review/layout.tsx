import type { ReactNode } from "react";
import { browserContext } from "@/app/_http/context";
import { mayApproveAlone } from "@/lib/services/identity/people/create";
import { WhenAlone } from "./override-field";

export default async function ReviewLayout({ children }: { children: ReactNode }) {
  return <WhenAlone value={await mayApproveAlone(await browserContext())}>{children}</WhenAlone>;
}
