/**
 * Shows control characters as text, so that nothing a user gave can command the terminal. The
 * escapes are JSON's, so JSON text keeps its meaning.
 */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
