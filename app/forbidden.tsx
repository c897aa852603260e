import { Lock } from "lucide-react";
import { ButtonLink } from "./_components/button";
import { EmptyState } from "./_components/structure";

export default function Forbidden() {
  return (
    <EmptyState
      heading="h1"
      icon={Lock}
      title="Your role does not allow this"
      actions={<ButtonLink href="/teams">See your teams and roles</ButtonLink>}
    >
      An owner of the team, or an admin of the hub, can give you the role that this page needs.
    </EmptyState>
  );
}
