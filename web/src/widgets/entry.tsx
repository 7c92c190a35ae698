/** A text box whose text counts once it is finished, on Enter or on leaving it. A refused text stays, with its error. */

import { useState } from "preact/hooks";
import type { Problem } from "../engine/protocol";
import { Fault } from "./field";

interface Props {
  id: string;
  label: string;
  text: string;
  placeholder?: string;
  /** The id of a list of suggestions. */
  list?: string;
  onText: (text: string) => Problem | null;
}

export function Entry({ id, label, text, placeholder, list, onText }: Props) {
  const [draft, setDraft] = useState<{ text: string; problem: Problem | null } | null>(null);
  const finish = (typed: string) => {
    const problem = typed === text ? null : onText(typed);
    setDraft(problem && { text: typed, problem });
  };
  return (
    <>
      <input
        id={id}
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        list={list}
        aria-label={label}
        aria-invalid={Boolean(draft?.problem)}
        value={draft?.text ?? text}
        placeholder={placeholder}
        onInput={(event) => setDraft({ text: event.currentTarget.value, problem: null })}
        onChange={(event) => finish(event.currentTarget.value)}
        onBlur={() => setDraft((old) => (old?.problem ? old : null))}
      />
      {draft?.problem && <Fault problem={draft.problem} />}
    </>
  );
}
