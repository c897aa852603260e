"use client";

import { usePathname } from "next/navigation";
import { SearchBox } from "./search-box";

/** The home page has a larger box of its own. */
export function HeaderSearch() {
  if (usePathname() === "/") return null;
  return (
    <div className="w-56 max-lg:hidden">
      <SearchBox />
    </div>
  );
}
