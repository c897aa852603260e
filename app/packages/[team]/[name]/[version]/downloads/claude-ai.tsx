import { Download } from "lucide-react";
import { buttonClass } from "@/app/_components/button";
import { Notice } from "@/app/_components/notice";
import { Section } from "@/app/_components/structure";
import { apiUrl } from "@/app/_http/call-api";
import type { ReadableVersion, View } from "@/app/packages/_parts/view";
import { claudeAiNotes } from "@/lib/harnesses/serve/hosted";

export function ForClaudeAi({
  view: { version, ref },
  skills,
}: {
  view: View<ReadableVersion>;
  skills: readonly string[];
}) {
  const notes = claudeAiNotes(version);
  if (skills.length + notes.length === 0) return null;
  return (
    <Section
      id="claude-ai"
      title="For claude.ai"
      lead="Upload a skill's zip in claude.ai's settings. It gets no updates, and a recall cannot reach it. This was not tried on claude.ai itself."
    >
      {notes.length > 0 && (
        <Notice tone="warn" title="By its documented rules, claude.ai may refuse this package">
          <ul className="list-disc pl-5">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        {skills.map((skill) => (
          <a
            key={skill}
            download
            className={buttonClass({ small: true })}
            href={apiUrl("GET /packages/{team}/{name}/versions/{version}/skills/{file}", {
              params: { ...ref, file: `${skill}.zip` },
            })}
          >
            <Download /> {skill}.zip
          </a>
        ))}
      </div>
    </Section>
  );
}
