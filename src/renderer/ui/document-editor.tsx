import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './button';
import { ErrorText } from './error-text';
import { useAction } from './use-action';

export interface Draft {
  text: string;
  /** The text that the edit began from. */
  base: string;
}

/** By document. A draft outlasts its editor, so that closing one or looking at another file loses nothing. */
const useDrafts = create<Record<string, Draft | undefined>>(() => ({}));

interface DocumentEditorProps {
  id: string;
  label: string;
  /** As it is saved. */
  text: string;
  placeholder?: string;
  hint(text: string): string;
  onSave(draft: Draft): Promise<unknown>;
}

/** Edits a Markdown file. It fills a flex column. */
export function DocumentEditor({ id, label, text, placeholder, hint, onSave }: DocumentEditorProps): ReactNode {
  const draft = useDrafts((drafts) => drafts[id]);
  const setDraft = (next?: Draft): void => useDrafts.setState({ [id]: next });
  const save = useAction(async () => {
    if (!draft) return;
    await onSave(draft);
    const latest = useDrafts.getState()[id];
    setDraft(latest === draft ? undefined : latest && { ...latest, base: draft.text });
  });
  return (
    <>
      <textarea
        data-autofocus
        aria-label={label}
        placeholder={placeholder}
        spellCheck={false}
        value={draft?.text ?? text}
        onChange={({ target }) => setDraft({ text: target.value, base: draft?.base ?? text })}
        className="min-h-0 flex-1 resize-none px-5 py-4 font-mono text-sm leading-5 outline-none"
      />
      <footer className="flex flex-col gap-2 border-t px-5 py-3">
        <ErrorText>{save.error}</ErrorText>
        <div className="flex items-center gap-2">
          <p className="flex-1 text-sm text-faint">{hint(draft?.text ?? text)}</p>
          {draft && <Button onClick={() => setDraft()}>Discard changes</Button>}
          <Button variant="primary" disabled={!draft} isBusy={save.isBusy} onClick={save.run}>
            Save
          </Button>
        </div>
      </footer>
    </>
  );
}
