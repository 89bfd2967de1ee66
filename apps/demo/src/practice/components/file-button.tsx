import type { JSX } from "preact";

interface FileButtonProps {
  label: string;
  extensions: readonly string[];
  onOpen(file: File): Promise<void>;
}

/** A button that asks for a file. */
export function FileButton({ label, extensions, onOpen }: FileButtonProps): JSX.Element {
  return (
    <label class="opener">
      {label}
      <input
        type="file"
        class="unseen"
        accept={extensions.map((extension) => `.${extension}`).join()}
        onChange={async ({ currentTarget: input }) => {
          if (input.files?.[0]) await onOpen(input.files[0]);
          // So that the same file can be opened again after a fix.
          input.value = "";
        }}
      />
    </label>
  );
}
