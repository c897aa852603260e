"use client";

import { type ReactNode, useState } from "react";
import { Button } from "../button";
import { counted } from "../format";
import { Notice } from "../notice";
import { SHOWN_AT_ONCE } from "./comparison";

interface Props<Item> {
  readonly items: readonly Item[];
  readonly noun: string;
  readonly children: (item: Item, index: number) => ReactNode;
}

/** A list that may have thousands of entries. It says how many it has not shown yet. */
export function ShowMoreList<Item>({ items, noun, children }: Props<Item>) {
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const left = items.length - limit;
  const more = (
    <Button small onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
      Show {Math.min(left, SHOWN_AT_ONCE)} more
    </Button>
  );
  return (
    <>
      {items.slice(0, limit).map(children)}
      {left > 0 && (
        <Notice tone="warn" title={`${counted(left, `more ${noun}`)} not shown yet.`} action={more} />
      )}
    </>
  );
}
