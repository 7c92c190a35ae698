/** A button whose words are a message of the catalogue. */

import { type Arguments, say, sayIfKnown } from "../words/catalogue";

interface Props {
  /** The message. Its attribute `name`, if it has one, is what a screen reader says. */
  says: string;
  values?: Arguments;
  look?: "main" | "quiet" | "advice";
  disabled?: boolean;
  onClick: () => void;
}

export function Button({ says, values, look, disabled, onClick }: Props) {
  return (
    <button
      type="button"
      class={look}
      data-says={says}
      aria-label={sayIfKnown(`${says}.name`, values)}
      disabled={disabled}
      onClick={onClick}
    >
      {say(says, values)}
    </button>
  );
}
