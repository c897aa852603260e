/** A crib: the slatted store on a farm, and the counter where a workshop hands out its tools. */
export function Logo({ className }: { className: string }) {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className={className}>
      <rect width="32" height="32" rx="8" fill="#0a6557" />
      <g fill="none" strokeWidth="3" strokeLinecap="round" strokeLinejoin="round">
        <path d="M6.5 13 16 6.5 25.5 13" stroke="#f2b632" />
        <path d="m9.5 17.5 1 7.5M16 14v11m6.5-7.5-1 7.5" stroke="#fff" />
      </g>
    </svg>
  );
}
