import { Download } from "lucide-react";
import { buttonClass } from "@/app/_components/button";
import { Snippet } from "@/app/_components/snippet";
import { Section } from "@/app/_components/structure";
import { GET_RECEIPT } from "@/lib/api/calls/receipts";
import { fillEndpoint } from "@/lib/api/url";
import type { VersionRef } from "@/lib/services/packages/find";

function DownloadLink({ href, children }: { href: string; children: string }) {
  return (
    <a download href={href} className={buttonClass({ small: true })}>
      <Download /> {children}
    </a>
  );
}

/** For a version that was once approved. */
export function Receipt({ version, recalled }: { version: VersionRef; recalled: boolean }) {
  const urlOf = (kind?: string) =>
    fillEndpoint(GET_RECEIPT.endpoint, { params: { ...version }, query: { kind } }).url;
  const stem = `${version.name}-${version.version}`;
  const recall = recalled ? ` --recall ${stem}.recall.json` : "";
  return (
    <Section
      id="receipt"
      title="Signed receipt"
      lead="The hub signed who approved these files, and under which policy. Anyone with its public keys can check a copy against that, offline."
    >
      <div className="flex flex-wrap gap-2">
        <DownloadLink href={urlOf()}>Receipt</DownloadLink>
        {recalled && <DownloadLink href={urlOf("recall")}>Signed recall</DownloadLink>}
        <DownloadLink href="/signing-keys.pem">Public keys</DownloadLink>
      </div>
      <Snippet
        label="Check the source zip, or a folder"
        text={`skillcrib receipt verify ${stem}-source.zip --receipt ${stem}.approval.json --key signing-keys.pem${recall}`}
      />
    </Section>
  );
}
