import { Badge } from "@/app/_components/badge";
import { buttonClass } from "@/app/_components/button";
import { ActionForm, Submit } from "@/app/_components/form";
import { Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load } from "@/app/_http/page";
import { authorize } from "@/lib/services/platform/authorize";
import { listSigningKeys } from "@/lib/services/platform/signing-keys";
import { AdminPage } from "../admin-page";
import { rotateKeyAction } from "./actions";

export const metadata = { title: "Signing key" };

export default async function SigningKeys() {
  const { items } = await load("/admin/signing", (ctx) => {
    authorize(ctx.actor, "hub.manage");
    return listSigningKeys(ctx);
  });
  return (
    <AdminPage tab="Signing key">
      <Section
        title="Keys"
        lead="The hub signs each approval and recall. A receipt never changes, so it is always checked with the key that signed it."
      >
        <Rows>
          {items.map(({ id, createdAt, retiredAt }) => (
            <Row
              key={id}
              end={
                <a download href={`/signing-key.pem?id=${id}`} className={buttonClass({ small: true })}>
                  Public key
                </a>
              }
            >
              <code className="text-xs break-all">{id}</code>
              <p className="text-sm text-muted">
                <Badge tone={retiredAt ? "neutral" : "good"}>{retiredAt ? "Retired" : "In use"}</Badge> Made{" "}
                <Time at={createdAt} />
                {retiredAt && (
                  <>
                    , retired <Time at={retiredAt} />
                  </>
                )}
              </p>
            </Row>
          ))}
        </Rows>
        <ActionForm
          action={rotateKeyAction.bind(null, items[0]?.id)}
          confirm="Rotate the signing key? Auditors and hubs that trust this one need the new public key to check new receipts."
          done="The hub now signs with a new key."
          className="space-y-3"
        >
          <Submit variant="secondary">Rotate the key</Submit>
        </ActionForm>
      </Section>
    </AdminPage>
  );
}
