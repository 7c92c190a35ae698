/** Finding a field on the page. */

export function idOf(field: string): string {
  return `field-${encodeURIComponent(field)}`;
}

/** Takes the teacher to a field, if it is on the page, even within a fold. */
export function goTo(field: string): void {
  const control = document.getElementById(idOf(field));
  for (let fold = control?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  control?.scrollIntoView({ block: "center" });
  control?.focus({ preventScroll: true });
}

/** The same, once the change that is being made has been drawn. */
export function goToSoon(field: string): void {
  setTimeout(() => goTo(field));
}
