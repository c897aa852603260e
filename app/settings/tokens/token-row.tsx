import { Badge } from "@/app/_components/badge";
import { CredentialUse } from "@/app/_components/credential-use";
import { counted } from "@/app/_components/format";
import { PostButton } from "@/app/_components/post-button";
import { RemoveButton } from "@/app/_components/remove-button";
import { Row } from "@/app/_components/structure";
import type { listTokens } from "@/lib/services/identity/credentials/tokens";
import { revokeTokenAction } from "../actions";

type Token = Awaited<ReturnType<typeof listTokens>>["items"][number];

function madeWith({ made }: Token): string {
  const counts = Object.entries({ token: made.tokens, "pull key": made.keys, link: made.links });
  const words = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return new Intl.ListFormat("en-GB").format(words);
}

export function TokenRow({ token }: { token: Token }) {
  const made = madeWith(token);
  const buttons = (
    <div className="flex flex-wrap gap-2">
      {made && (
        <PostButton
          action={revokeTokenAction.bind(null, token.id, true)}
          confirm={`Revoke ${token.name}, and keep the ${made} made with it? Do not keep them if the token may have leaked.`}
          aria-label={`Revoke only this token: ${token.name}`}
        >
          Revoke only this token
        </PostButton>
      )}
      <RemoveButton
        action={revokeTokenAction.bind(null, token.id, false)}
        verb="Revoke"
        what={token.name}
        effect={`Whatever uses it${made && `, or the ${made} made with it,`} stops working at once.`}
      />
    </div>
  );
  return (
    <Row end={buttons}>
      <p className="flex flex-wrap items-center gap-1.5">
        <span className="mr-1 font-medium">{token.name}</span>
        {token.scopes.map((scope) => (
          <Badge key={scope}>{scope}</Badge>
        ))}
        {token.team && <Badge tone="info">only {token.team}</Badge>}
      </p>
      <CredentialUse {...token} />
      {made && <p className="text-sm text-muted">Made with it: {made}</p>}
    </Row>
  );
}
