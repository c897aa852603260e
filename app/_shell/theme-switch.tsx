"use client";

import { Monitor, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { remember } from "../_components/remember";
import { THEME_COOKIE, THEMES, type Theme } from "./theme";

const LOOKS = {
  system: { Icon: Monitor, label: "Follow the system's theme" },
  light: { Icon: Sun, label: "Light theme" },
  dark: { Icon: Moon, label: "Dark theme" },
};

export function ThemeSwitch({ initial }: { initial: Theme }) {
  const [current, setCurrent] = useState(initial);

  function choose(theme: Theme) {
    setCurrent(theme);
    document.documentElement.dataset.theme = theme;
    remember(THEME_COOKIE, theme);
  }

  return (
    <fieldset aria-label="Theme" className="flex rounded-lg bg-sunken p-0.5">
      {THEMES.map((theme) => {
        const { Icon, label } = LOOKS[theme];
        return (
          <button
            key={theme}
            type="button"
            title={label}
            aria-label={label}
            aria-pressed={theme === current}
            onClick={() => choose(theme)}
            className="rounded-md border border-transparent p-1.5 text-muted hover:text-ink aria-pressed:border-line aria-pressed:bg-surface aria-pressed:text-ink"
          >
            <Icon className="size-3.5" />
          </button>
        );
      })}
    </fieldset>
  );
}
