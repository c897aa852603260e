import { ChevronRight, type LucideIcon } from "lucide-react";
import { Children, type ReactNode } from "react";

interface HeadingProps {
  readonly title: ReactNode;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A page's frame and its one `h1`. */
export function Page({ title, lead, actions, children, eyebrow }: HeadingProps & { eyebrow?: ReactNode }) {
  return (
    <div className="space-y-8">
      <header className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0 space-y-1.5">
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
          {lead && <div className="max-w-3xl text-muted">{lead}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** A page that is one short form. */
export function FormPage({ title, lead, children, eyebrow }: HeadingProps & { eyebrow?: ReactNode }) {
  return (
    <div className="slats rounded-2xl sm:border sm:py-16">
      <div className="card mx-auto max-w-md p-6 shadow-xs sm:p-8">
        {eyebrow && <p className="eyebrow mb-2">{eyebrow}</p>}
        <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
        {lead && <p className="mt-2 text-sm text-muted">{lead}</p>}
        <div className="mt-6 space-y-5">{children}</div>
      </div>
    </div>
  );
}

export function Section({
  title,
  lead,
  actions,
  children,
  id,
  count,
}: HeadingProps & { id?: string; count?: number }) {
  return (
    <section id={id} className="min-w-0 space-y-3">
      <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
        <div className="min-w-0">
          <h2 className="text-lg font-semibold tracking-tight">
            {title} {count !== undefined && <span className="ml-1 font-normal text-muted">{count}</span>}
          </h2>
          {lead && <p className="mt-0.5 max-w-3xl text-sm text-muted">{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** Content with a narrower column beside it, which follows it on a phone. */
export function Columns({ children, aside }: { children: ReactNode; aside: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-10 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="space-y-10">{children}</div>
      <div className="space-y-8">{aside}</div>
    </div>
  );
}

/** As `Columns`, with one card of the narrow column before everything on a phone. */
export function ColumnsWithCard({
  children,
  card,
  aside,
}: {
  children: ReactNode;
  card: ReactNode;
  aside: ReactNode;
}) {
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-[auto_1fr]">
      <div className="empty:hidden lg:col-start-2">{card}</div>
      <div className="space-y-10 lg:col-start-1 lg:row-span-2 lg:row-start-1">{children}</div>
      <div className="space-y-8 lg:col-start-2">{aside}</div>
    </div>
  );
}

/** `empty` is the note that stands in its place while it has no row. */
export function Rows({ children, empty }: { children: ReactNode; empty?: string }) {
  if (empty && Children.count(children) === 0) return <EmptyNote>{empty}</EmptyNote>;
  return <ul className="card divide-y">{children}</ul>;
}

/** One of `Rows`. `end` stands to the right, or beneath where there is no room. */
export function Row({ children, end }: { children: ReactNode; end?: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-52 space-y-1">{children}</div>
      {end && <div className="flex max-w-full flex-wrap items-center gap-2 text-sm">{end}</div>}
    </li>
  );
}

export function Disclosure({
  summary,
  open,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}) {
  return (
    <details open={open} className="min-w-0 [&[open]>summary>svg]:rotate-90">
      <summary className="flex items-center gap-1.5 rounded py-1 text-sm font-medium">
        <ChevronRight className="size-4 shrink-0 text-muted" />
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">{summary}</span>
      </summary>
      <div className="mt-2 space-y-3">{children}</div>
    </details>
  );
}

interface EmptyProps extends Omit<HeadingProps, "lead"> {
  readonly icon: LucideIcon;
  /** `h1` where the state is the whole page. */
  readonly heading?: "h1" | "p";
}

export function EmptyState({ icon: Icon, title, actions, children, heading: Heading = "p" }: EmptyProps) {
  const wholePage = Heading === "h1";
  return (
    <div
      className={`card slats flex flex-col items-center px-6 text-center ${wholePage ? "py-24" : "py-12"}`}
    >
      <span className="mb-4 rounded-xl border bg-surface p-3 text-accent">
        <Icon className="size-6" />
      </span>
      <Heading className={`font-semibold tracking-tight ${wholePage ? "text-2xl" : "text-base"}`}>
        {title}
      </Heading>
      {children && <div className="mt-1.5 max-w-md text-sm text-muted">{children}</div>}
      {actions && <div className="mt-5 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}

/** Stands where a list has nothing in it, and that is no event. */
export function EmptyNote({ children }: { children: ReactNode }) {
  return <p className="rounded-xl border border-dashed px-4 py-3 text-sm text-muted">{children}</p>;
}
