import { Bell, BellOff, MessageSquare } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { ActionForm, Submit } from "@/app/_components/form";
import { packagePath } from "@/app/_http/paths";
import { followAction } from "./actions";
import type { View } from "./view";

export function FollowAndFeedback({ view: { pkg, ref } }: { view: View }) {
  return (
    <div className="flex flex-wrap gap-2">
      <ActionForm action={followAction.bind(null, ref, !pkg.following)} className="space-y-2">
        <Submit variant="secondary">
          {pkg.following ? <BellOff /> : <Bell />} {pkg.following ? "Unfollow" : "Follow"}
        </Submit>
      </ActionForm>
      <ButtonLink href={`${packagePath(ref)}/feedback`}>
        <MessageSquare /> Feedback
      </ButtonLink>
    </div>
  );
}
