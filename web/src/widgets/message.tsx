/** An error or a note from the library, in the form's words. */

import { CLASS_PATH } from "../choices/class-file";
import { PASTED_PATH } from "../choices/files";
import { withValues } from "../choices/values";
import type { Mention, Problem } from "../engine/protocol";
import { say } from "../words/catalogue";
import { nameOfChoice, wordingOf } from "../words/settings";
import { goTo } from "./field-id";
import { useRemarks, useSession } from "./session";

/** Advice that names a value is a button that sets it. Any other setting is a link to its field. */
function Mentioned({ mention: { key, value } }: { mention: Mention }) {
  const { change } = useSession();
  const { isShown } = useRemarks();
  const { label } = wordingOf(key);
  if (value !== null) {
    return (
      <button
        type="button"
        class="advice"
        onClick={() => change((choices) => withValues(choices, { [key]: value.replace(/^"(.*)"$/, "$1") }))}
      >
        {say("advised-value", { label, value: nameOfChoice(key, value.replace(/["[\]]/g, "")) })}
      </button>
    );
  }
  if (!isShown(key)) return <b>{label}</b>;
  return (
    <button type="button" class="link" onClick={() => goTo(key)}>
      {label}
    </button>
  );
}

function Sentence({ parts }: { parts: Problem["message"] }) {
  const last = parts.at(-1);
  const hasEnd = typeof last === "string" && /[.?]$/.test(last);
  return (
    <>
      {parts.map((part, index) => {
        if (typeof part !== "string") return <Mentioned mention={part} />;
        const text = part.replace(/`([^`]*)`/g, (_, quoted: string) => say("quoted", { text: quoted }));
        // A file's name keeps its letter case.
        return index === 0 ? text.replace(/^¿?\p{Ll}(?![^ ]*\.\w)/u, (first) => first.toUpperCase()) : text;
      })}
      {parts.length > 0 && !hasEnd && "."}
    </>
  );
}

/** The files that the page makes mean nothing to the user. */
function placeOf({ file }: Problem): string | null {
  if (!file || file.name.startsWith(CLASS_PATH)) return null;
  const [name, line] = [file.name === PASTED_PATH ? "" : file.name, file.line?.toString()];
  if (line) return name ? say("place-file-line", { name, line }) : say("place-line", { line });
  return name && say("place-file", { name });
}

interface Props {
  problem: Problem;
  /** Say which file and line it is about. */
  isPlaced?: boolean;
}

export function Message({ problem, isPlaced }: Props) {
  return (
    <>
      {isPlaced && placeOf(problem)} <Sentence parts={problem.message} /> <Sentence parts={problem.hint} />
      {problem.kind === "bug" && say("please-report")}
    </>
  );
}
