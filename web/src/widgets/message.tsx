/** An error or a note from the library, in the form's words. */

import { withValues } from "../choices/choices";
import { PASTED_PATH } from "../choices/files";
import { EDITED_PATH } from "../choices/order";
import type { Mention, Problem } from "../engine/protocol";
import { useSession } from "./session";
import { wordingOf } from "./wording";

/** Advice that names a value is a button that sets it. */
function Mentioned({ mention: { key, value } }: { mention: Mention }) {
  const { change } = useSession();
  const { label } = wordingOf(key);
  if (value === null) return <b>{label}</b>;
  return (
    <button type="button" class="advice" onClick={() => change((choices) => withValues(choices, { [key]: value }))}>
      {label}: {value.replace(/["[\]]/g, "")}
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
        const text = part.replace(/`([^`]*)`/g, "“$1”");
        // A file's name keeps its letter case.
        return index === 0 ? text.replace(/^[a-z](?![^ ]*\.\w)/, (first) => first.toUpperCase()) : text;
      })}
      {parts.length > 0 && !hasEnd && "."}
    </>
  );
}

interface Props {
  problem: Problem;
  /** Say which file and line it is about. */
  isPlaced?: boolean;
}

export function Message({ problem: { file, message, hint }, isPlaced }: Props) {
  // The files that the page makes from pasted or edited names mean nothing to the user.
  const name = file && ![PASTED_PATH, EDITED_PATH].includes(file.name) && file.name;
  const place = [name, file?.line && `${name ? "line" : "Line"} ${file.line}`].filter(Boolean).join(", ");
  return (
    <>
      {isPlaced && place && `${place}: `}
      <Sentence parts={message} /> <Sentence parts={hint} />
    </>
  );
}
