import type { VNode } from "preact";

import { Icon } from "./Icon";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function OpenFile({
  label,
  onFile,
}: {
  label: string;
  onFile: (file: File) => void;
}): VNode {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Or the same file, once mended, could not be picked again.
    input.value = "";
  };
  return (
    <label class="button">
      <Icon name="open" />
      {label}
      <input class="unseen" type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
