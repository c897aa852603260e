import { Check } from "lucide-react";
import { ButtonLink } from "../_components/button";
import { ActionForm, Submit } from "../_components/form";
import { Logo } from "../_shell/logo";
import { submitExamplesAction } from "./actions";

/** The home page until there is a package to list. `team` is the first that the person publishes in. */
export function FirstSteps({ team }: { team?: string }) {
  const steps = [
    {
      title: "Make a team",
      text: "It owns packages, and says who may publish and approve.",
      href: "/teams/new",
      action: "New team",
      done: Boolean(team),
    },
    {
      title: "Invite a colleague",
      text: "Someone other than its author approves each version.",
      href: team && `/teams/${team}#invite`,
      action: "Invite",
    },
    {
      title: "Publish a package",
      text: "Drop a skill folder or a plugin, in whichever format it was written.",
      href: team && "/publish",
      action: "Publish",
    },
    {
      title: "Connect a harness",
      text: "Paste one snippet, and it loads what the team has approved.",
      href: team && `/teams/${team}#connect`,
      action: "Connect",
    },
  ];
  return (
    <div className="space-y-6">
      <header className="card slats flex flex-col items-center gap-3 px-6 py-14 text-center">
        <Logo className="size-14" />
        <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">Add your first package</h1>
        <p className="max-w-lg text-muted">
          There are no packages for you yet. Publish a skill once, review what it runs, and every harness on
          the team loads the approved version.
        </p>
      </header>
      <ol className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {steps.map(({ title, text, href, action, done }, index) => (
          <li key={title} className="card flex flex-col items-start gap-2 p-5">
            <span
              className={`flex size-7 items-center justify-center rounded-full text-sm font-semibold ${done ? "bg-accent text-on-accent" : "bg-sunken"}`}
            >
              {done ? <Check role="img" aria-label="Done" className="size-4" /> : index + 1}
            </span>
            <h2 className="font-semibold">{title}</h2>
            <p className="mb-auto pb-2 text-sm text-muted">{text}</p>
            {href && !done && (
              <ButtonLink href={href} variant={team ? "secondary" : "primary"}>
                {action}
              </ButtonLink>
            )}
          </li>
        ))}
      </ol>
      {team && (
        <ActionForm
          action={submitExamplesAction.bind(null, team)}
          className="card flex flex-wrap items-center justify-between gap-4 p-5"
        >
          <div className="min-w-0 flex-1 basis-72">
            <h2 className="font-semibold">No package of your own yet?</h2>
            <p className="text-sm text-muted">
              Try a review on three small examples: a skill for commit messages, a read-only agent, and a hook
              that stops force pushes.
            </p>
          </div>
          <Submit variant="secondary">Submit the examples to {team}</Submit>
        </ActionForm>
      )}
    </div>
  );
}
