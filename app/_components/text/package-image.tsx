"use client";

import { useState } from "react";

/**
 * A picture from a package or a draft. `src` must be a route that answers with `safeContentType`, which
 * goes by the file's bytes, so a file that only has a picture's name is never shown as one.
 */
export function PackageImage({ src, alt }: { src: string; alt: string }) {
  const [broken, setBroken] = useState<string>();
  if (broken === src) {
    return <p className="slats px-4 py-4 text-sm text-muted">This file could not be shown as a picture.</p>;
  }
  // A picture that came with the page can fail before React listens.
  const check = (image: HTMLImageElement | null) => {
    if (image?.complete && image.naturalWidth === 0) setBroken(src);
  };
  return (
    <img
      ref={check}
      src={src}
      alt={alt}
      onError={() => setBroken(src)}
      className="mx-auto max-h-[32rem] max-w-full object-contain p-4"
    />
  );
}
