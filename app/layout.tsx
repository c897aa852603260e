import "@fontsource-variable/inter/index.css";
import "@fontsource-variable/jetbrains-mono/index.css";
import "./globals.css";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { StalePageNotice } from "./_components/stale-page";
import { Header } from "./_shell/header";
import { THEME_COOKIE, themeOf } from "./_shell/theme";

export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Skillcrib", template: "%s · Skillcrib" },
  description: "A registry and team hub for the skills and plugins of AI coding harnesses.",
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  const theme = themeOf((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang="en" data-theme={theme}>
      <body>
        <a href="#content" className="card fixed -top-20 left-4 z-10 px-4 py-2 focus:top-3">
          Skip to content
        </a>
        <Header theme={theme} />
        <main id="content" className="mx-auto max-w-6xl px-4 pt-8 pb-20 sm:px-6">
          <StalePageNotice>{children}</StalePageNotice>
        </main>
      </body>
    </html>
  );
}
