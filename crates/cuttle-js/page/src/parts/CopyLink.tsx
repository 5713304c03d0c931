import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

export function CopyLink({ hash }: { hash: string }): VNode {
  const [copied, setCopied] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const link = new URL(hash, location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      setRefused(true);
    }
  };
  return (
    <>
      <button aria-live="polite" onClick={() => void copy()}>
        <Icon name="link" />
        {copied === link ? "Copied" : "Copy link"}
      </button>
      {isRefused && (
        <Dialog title="Copy this link" onClose={() => setRefused(false)}>
          <textarea aria-label="The link" rows={6} readOnly value={link} />
        </Dialog>
      )}
    </>
  );
}
