import { Plug } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { KeyList } from "@/app/connect/key-list";
import { listOwnKeys } from "@/lib/services/distribution/keys/list";
import { SettingsPage } from "../settings-page";

export const metadata = { title: "Pull keys" };

export default async function OwnKeys(props: PageProps) {
  const query = await queryOf(props);
  const { items, viewerId } = await load("/settings/keys", async (ctx) => ({
    ...(await listOwnKeys(ctx)),
    viewerId: ctx.actor?.id,
  }));
  return (
    <SettingsPage tab="Pull keys">
      <Section
        title="Your pull keys"
        count={items.length}
        lead="A pull key downloads the approved packages of one collection. It stops working if you lose access to that collection."
        actions={
          <ButtonLink href="/connect">
            <Plug /> Connect a harness
          </ButtonLink>
        }
      >
        {items.length > 0 ? (
          <KeyList query={query} keys={items} viewerId={viewerId} />
        ) : (
          <EmptyNote>You have none. Connecting a harness makes one.</EmptyNote>
        )}
      </Section>
    </SettingsPage>
  );
}
