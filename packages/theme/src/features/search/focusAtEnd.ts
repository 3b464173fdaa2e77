/** Focuses a field with the caret after its text. The field may replace one that the reader has already typed in. */
export function focusAtEnd(field: HTMLInputElement | null): void {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}
