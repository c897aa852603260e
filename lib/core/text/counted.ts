/** "1 skill", "1,200 skills". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // Not toLocaleString, whose first call takes as long as a tenth of an install.
  const digits = String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  return `${digits} ${count === 1 ? noun : plural}`;
}
